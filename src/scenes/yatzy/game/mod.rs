//! The scene in which Yatzy is played, with the game's dice or as the scorepad for real ones.

mod controls;
mod guide;
mod message;
mod points_picker;
mod scorepad;

use super::NewTable;
use super::advice;
use super::characters::Reaction;
use super::ending::Ending;
use super::felt::Felt;
use super::layout::{self, Layout};
use super::scoreboard::SheetView;
use crate::matches::Attempt;
use crate::records::{GameKind, Speed};
use crate::scenes::faces::Face;
use crate::scenes::matches::{self, Rival};
use crate::scenes::parts::help_cost::HelpCost;
use crate::scenes::parts::{effects, phrases};
use crate::scenes::records::Rewards;
use crate::scenes::{Context, Reply, Scene};
use crate::session::YatzySession;
use crate::session::yatzy::{Command, Event};
use crate::ui::host::Sound;
use crate::ui::{Scroll, Ui};
use crate::words::{Text, is_numbered_player};
use crate::yatzy::{Choice, Game, Outcome, Places, Row};
use guide::Guidance;
use message::{held_text, pips_at};
use points_picker::Written;

/// The last scoring.
struct Scored {
    seat: usize,
    row: Row,
    sentence: String,
}

impl Scored {
    fn new(ui: &Ui, game: &Game, seat: usize, row: Row, points: u16) -> Self {
        let name = &game.players()[seat].name;
        let sentence = match points {
            0 => ui.language.yatzy_crossed_out(name, ui.text(row)),
            _ => ui.language.yatzy_scored(name, phrases::points(ui, points.into()), ui.text(row)),
        };
        Self { seat, row, sentence }
    }
}

/// The large word for a Yatzy or the bonus.
#[derive(Clone, Copy)]
struct Cheer {
    word: Text,
    since: u64,
}

/// What this scene's dialogs can answer.
enum Answer {
    Undo,
    NewGame,
}

pub struct YatzyGame {
    session: YatzySession,
    /// The others in this game's match.
    rivals: Vec<Rival>,
    /// The row that the arrow keys have led to.
    cursor: Option<Row>,
    /// The row that a first tap has selected, or a locked one that was tried.
    tapped: Option<Row>,
    felt: Felt,
    latest: Option<Scored>,
    cheer: Option<Cheer>,
    /// What a computer said of the last scoring.
    reaction: Option<Reaction>,
    /// Until a person has scored, or has skipped the guide.
    is_guided: bool,
    help_cost: HelpCost,
    is_skipping: bool,
    ending: Option<Ending>,
    reply: Reply<Answer>,
    picked: Reply<Written>,
    sheet: SheetView,
    words: Scroll,
}

impl YatzyGame {
    pub fn new(session: YatzySession) -> Self {
        Self {
            felt: Felt::of(session.game()),
            rivals: Vec::new(),
            session,
            cursor: None,
            tapped: None,
            latest: None,
            cheer: None,
            reaction: None,
            is_guided: false,
            help_cost: HelpCost::default(),
            is_skipping: false,
            ending: None,
            reply: Reply::default(),
            picked: Reply::default(),
            sheet: SheetView::default(),
            words: Scroll::default(),
        }
    }

    pub fn guided(self, is_guided: bool) -> Self {
        Self { is_guided, ..self }
    }

    fn guidance(&self) -> Option<Guidance> {
        let is_due = self.is_guided && self.session.is_persons_turn();
        is_due.then(|| Guidance::next(self.session.game()))
    }

    /// A move that the rules refuse does nothing.
    fn obey(&mut self, ui: &mut Ui, cx: &mut Context, command: Command) {
        let now = cx.moment();
        self.tapped = None;
        for event in self.session.obey(command, &mut cx.records, now).unwrap_or_default() {
            self.show(ui, cx, event);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, event: Event) {
        match event {
            Event::Moved { outcome, game } => self.show_move(ui, outcome, &game),
            Event::Hinted => {
                if let Some(Choice::Score(row)) = self.session.advised() {
                    self.cursor = Some(row);
                }
                for line in advice::hint(ui, &self.session) {
                    ui.announce(line);
                }
            }
            Event::Undone => {
                self.forget_moves();
                let game = self.session.game();
                ui.announce(match game.dice() {
                    Some(_) => ui.language.yatzy_undone(pips_at(game, game.rules().all_places())),
                    None => ui.text(Text::PadUndone).to_owned(),
                });
            }
            Event::Ended => {
                let shown = self.with_rivals();
                self.ending = Some(Ending::begin(ui, cx, self.session.play(), &shown));
                ui.ignore_double_click();
            }
            Event::CaughtUp => {
                self.forget_moves();
                self.find_rivals(cx);
                cx.tell(Text::StartCaughtUp);
            }
            Event::EndedElsewhere => {
                cx.warn(Text::StartEndedElsewhere);
                cx.back();
            }
        }
    }

    fn forget_moves(&mut self) {
        self.felt = Felt::of(self.session.game());
        self.cursor = None;
        self.tapped = None;
        self.latest = None;
        self.reaction = None;
    }

    fn show_move(&mut self, ui: &mut Ui, outcome: Outcome, game: &Game) {
        self.felt.note(outcome, game, ui.now.steady);
        match outcome {
            Outcome::Written => {}
            Outcome::Held => {
                ui.play(Sound::Hold);
                ui.announce(held_text(ui, game));
            }
            Outcome::Thrown(_) => {
                self.reaction.take_if(|_| game.player().computer.is_none());
                if !game.has_real_dice() {
                    ui.play(Sound::Throw);
                }
                ui.announce(
                    ui.language
                        .yatzy_thrown(pips_at(game, game.rules().all_places()), game.throws_left()),
                );
            }
            Outcome::Scored { seat, row, points, bonus, yatzy } => {
                let mut scored = Scored::new(ui, game, seat, row, points);
                if self.is_guided && game.players()[seat].computer.is_none() {
                    self.is_guided = false;
                    scored.sentence += &format!(" {}", ui.text(Text::FirstTurnDone));
                }
                ui.announce(scored.sentence.clone());
                self.reaction = Reaction::to_scoring(game.players(), seat, points, yatzy);
                if let Some(reaction) = self.reaction {
                    ui.announce(reaction.words(game.players(), ui.language));
                }
                if message::has_lower_half_opened(game) && game.player().computer.is_none() {
                    ui.announce(ui.text(Text::TurnLowerOpen).to_owned());
                }
                self.cursor = None;
                self.help_cost = HelpCost::default();
                self.latest = Some(scored);
                if yatzy || bonus {
                    let cheer = if yatzy { Text::YatzyCheerYatzy } else { Text::YatzyCheerBonus };
                    self.cheer = Some(Cheer { word: cheer, since: ui.now.steady });
                    ui.announce(ui.text(cheer).to_owned());
                }
                if !game.is_over() {
                    ui.play(if yatzy || bonus { Sound::Bonus } else { Sound::Score });
                }
            }
        }
    }

    /// Where only kept dice score, those that count for the row slide in first.
    fn score(&mut self, ui: &mut Ui, cx: &mut Context, row: Row) {
        let counting = counting_dice(self.session.game(), row);
        if counting != self.session.game().held() {
            self.obey(ui, cx, Command::Hold(counting));
            self.felt.linger(self.session.game(), ui.now.steady);
        }
        self.obey(ui, cx, Command::Score(row));
    }

    fn follow_answer(&mut self, ui: &mut Ui, cx: &mut Context, answer: Answer) {
        match answer {
            Answer::Undo => self.obey(ui, cx, Command::Undo),
            Answer::NewGame => NewTable::like(self.session.game()).start(cx),
        }
    }

    fn find_rivals(&mut self, cx: &Context) {
        self.rivals = matches::rivals(cx, &self.session.play().info, GameKind::Yatzy);
        self.rivals.truncate(Game::MAX_PLAYERS - 1);
        // The table's order would give the results away.
        self.rivals.sort_unstable_by(|a, b| a.name.cmp(&b.name));
    }

    /// The game as the scoreboard shows it. Its end has no winner while anyone else still plays.
    fn with_rivals(&self) -> Game {
        let own = self.session.game();
        let mut shown = own.clone();
        for Rival { name, attempt, .. } in &self.rivals {
            match attempt {
                Attempt::Yatzy(theirs) if own.is_over() && !theirs.is_over() => return own.clone(),
                Attempt::Yatzy(theirs) => shown = shown.beside(theirs, name),
                Attempt::Mines(_) | Attempt::Hunt(_) | Attempt::Puzzle { .. } => {}
            }
        }
        shown
    }
}

/// The kept dice, and the fewest others with which the row gets all that it can.
fn counting_dice(game: &Game, row: Row) -> Places {
    let Some(dice) = game.dice().filter(|_| game.rules().scores_held_only) else {
        return game.held();
    };
    let most = game.preview(row, dice.counts());
    let all = game.rules().all_places();
    let choices = (0..=all.bits()).map(|bits| Places::from_bits(bits | game.held().bits()));
    let enough = choices.filter(|&places| game.preview(row, dice.counts_at(places)) == most);
    enough.min_by_key(|places| places.iter().count()).unwrap_or(all)
}

impl Scene for YatzyGame {
    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Yatzy)
    }

    fn keeps_awake(&self) -> bool {
        self.session.game().has_real_dice() && self.ending.is_none()
    }

    fn work(&mut self) -> bool {
        self.session.work()
    }

    fn resume(&mut self, cx: &mut Context) {
        Rewards::note(cx);
        // One who joins a match plays at once, and gives a name only when first sending.
        let is_nameless = is_numbered_player(&self.session.game().players()[0].name);
        let is_match = self.session.play().info.match_id.is_some();
        if is_match && is_nameless && !cx.records.my_name().is_empty() {
            self.session.take_my_name(&mut cx.records);
        }
        self.find_rivals(cx);
    }

    fn tick(&mut self, ui: &mut Ui, cx: &mut Context) {
        if let Some(answer) = self.reply.take() {
            self.follow_answer(ui, cx, answer);
        }
        if let Some(written) = self.picked.take() {
            self.write_cell(ui, cx, written);
        }
        self.session.shows_worth = cx.settings().true_worth;
        self.session.computer_pause_millis = match cx.settings().computer_speed {
            _ if self.is_skipping => 0,
            Speed::Slow => 1_400,
            Speed::Normal => 800,
            Speed::Fast => 350,
            Speed::Instant => 0,
        };
        let now = cx.moment();
        for event in self.session.tick(&mut cx.records, &mut cx.solutions, now) {
            self.show(ui, cx, event);
        }
        if let Some(ending) = &mut self.ending {
            ending.start_reviews(cx, self.session.play());
        }
        self.is_skipping &= !self.session.is_persons_turn();
        if let Some(due) = self.session.computer_due().filter(|&due| due > now.steady) {
            ui.wake_at(due);
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let shown = self.with_rivals();
        if let Some(ending) = &mut self.ending {
            return ending.update(ui, cx, self.session.play(), &shown);
        }
        let layout = Layout::new(ui, &shown, layout::action_height(ui));
        let faces = Face::of_table(&cx.records, shown.players());
        if shown.has_real_dice() {
            self.scorepad_sheet(ui, cx, layout.scoreboard);
            self.scorepad_table(ui, cx, &layout, &faces);
        } else {
            self.scoreboard(ui, cx, layout.scoreboard, &shown);
            self.table(ui, cx, &layout, &faces);
        }
        self.write(ui, cx, &layout, &faces);
        self.bar(ui, cx, layout.bar);
        if let Some(Cheer { word, since }) = self.cheer {
            effects::confetti(ui, ui.metrics.full, since);
            effects::cheer(ui, layout.table, ui.text(word), since);
        }
    }
}
