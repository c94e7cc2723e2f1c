//! A game of Dice Hunt that takes typed commands.

use super::spelled;
use crate::cli::play::{Reply, TextGame, misunderstood, places, spoken};
use crate::hunt::{self, Action, Cell, Hint, Outcome, Refusal, Told, Variant};
use crate::mines::Square;
use crate::records::{GameInfo, Records};
use crate::session::hunt::{Command, Event};
use crate::session::{HuntSession, Moment};
use crate::text::excerpt;
use crate::words::{self, Language, Text};
use crate::yatzy::{Die, Row};
use serde::Serialize;
use serde_json::{Map, json};

pub struct TextHunt {
    pub session: HuntSession,
    pub language: Language,
}

fn spoken_list(squares: &[Square]) -> String {
    Vec::from_iter(squares.iter().copied().map(spoken)).join(", ")
}

impl TextHunt {
    fn square(&self, x: &str, y: &str, usage: &str) -> Result<Square, String> {
        let size = self.session.game().field().size;
        crate::cli::play::square(x, y, size, usage, self.language)
    }

    /// By its name in files or in the player's language, with spaces or hyphens.
    fn card_row(&self, typed: &[&str]) -> Result<Row, String> {
        let name = typed.join("-");
        let card = self.session.game().field().card;
        let is_meant = |row: &Row| {
            row.name() == name || self.language.text(*row).to_lowercase().replace(' ', "-") == name
        };
        card.iter().find(is_meant).ok_or_else(|| {
            let rows = Vec::from_iter(card.iter().map(Row::name)).join(", ");
            self.language.hunt_unknown_row(excerpt(&typed.join(" ")), rows)
        })
    }

    fn tell(&self, event: Event, reply: &mut Reply) -> Result<(), String> {
        let language = self.language;
        let position = self.session.game().position();
        match event {
            Event::Moved(action, outcome) => {
                let is_scored = matches!(outcome, Outcome::Scored(_));
                let square = match outcome {
                    Outcome::Mistake(square) => Some(square),
                    _ => action.square().filter(|_| !is_scored),
                };
                reply.said.push(words::hunt::outcome(action, outcome, position, language));
                reply.said.extend(square.map(|square| self.square_text(square)));
                reply.said.extend(position.is_hand_full().then(|| self.card()));
                reply.shows_picture = !self.session.game().is_over();
            }
            Event::Refused(action, refusal) => return Err(self.refusal(action, refusal)),
            Event::Hinted(hint) => *reply = Reply::hinting(self.hint(hint)),
            Event::Undone => {
                reply.said.push(language.text(Text::HuntUndone).into());
                reply.shows_picture = true;
            }
            Event::Ended => reply.said.extend(self.ending()),
            // These come only after a save, and `catch_up` has taken them.
            Event::CaughtUp | Event::EndedElsewhere => {}
        }
        Ok(())
    }

    fn square_text(&self, square: Square) -> String {
        let cell = words::hunt::cell(self.session.game().position().cell(square), self.language);
        format!("{} {cell}.", self.language.play_square(spoken(square)))
    }

    /// A square, and those of its neighbours that are not known to be blank.
    fn surroundings(&self, square: Square) -> Vec<String> {
        let position = self.session.game().position();
        let near =
            position.size.neighbours(square).filter(|&it| position.cell(it) != Cell::Open(0));
        [square].into_iter().chain(near).map(|it| self.square_text(it)).collect()
    }

    fn row_text(&self, y: u8) -> String {
        let position = self.session.game().position();
        let row = position.size.squares().filter(|square| square.y == y);
        let cells = row.map(|it| words::hunt::cell(position.cell(it), self.language));
        self.language.play_row(y, Vec::from_iter(cells).join(", "))
    }

    fn refusal(&self, action: Action, refusal: Refusal) -> String {
        let language = self.language;
        let square = action.square().map(spoken).unwrap_or_default();
        match refusal {
            Refusal::Over => language.text(Text::PlayRefusedOver).into(),
            Refusal::HandIsFull => language.text(Text::HuntTipScore).into(),
            Refusal::HandIsNotFull => language.text(Text::HuntRefusedEarly).into(),
            Refusal::RowIsNotOpen => language.text(Text::PlayRefusedFilled).into(),
            Refusal::AlreadyOpen => language.play_refused_open(square),
            Refusal::NotANumber => language.play_refused_no_number(square),
            Refusal::MarksDiffer => language.text(Text::HuntRefusedMarks).into(),
            Refusal::OffField | Refusal::NoChange => language.play_refused_no_change(square),
        }
    }

    fn hint(&self, hint: Option<Hint>) -> String {
        let language = self.language;
        let Some(hint) = hint else {
            return language.text(Text::HuntNoHint).into();
        };
        let sentence = |part: &Told| {
            let said = words::hunt::told(part, self.session.game().position(), language);
            match part {
                Told::Proof(step) => language.hunt_where(
                    spoken_list(&step.numbers),
                    spoken_list(&step.squares),
                    said,
                ),
                Told::Choice(..) => said,
            }
        };
        let sentences = Vec::from_iter(hint.parts.iter().map(sentence)).join(" ");
        format!("{sentences} {}", language.hunt_type(spelled(hint.action)))
    }

    /// Each row with its points, or with what the hand would add.
    fn card(&self) -> String {
        let game = self.session.game();
        let line = |row: Row| match game.scored(row) {
            Some(scored) => format!("{} {}", row.name(), scored.points),
            None => format!("{} (+{})", row.name(), hunt::points(row, game.position().held())),
        };
        let rows = Vec::from_iter(game.field().card.iter().map(line)).join(", ");
        self.language.hunt_card(rows, game.score(), game.field().par())
    }

    fn standing(&self) -> Vec<String> {
        let position = self.session.game().position();
        let language = self.language;
        vec![
            words::hunt::hand(position, language),
            words::hunt::tally(position, language),
            self.card(),
        ]
    }

    fn ending(&self) -> Vec<String> {
        let language = self.language;
        let play = self.session.play();
        let summary = play.summary();
        let stars = language.hunt_stars(summary.stars(play.info.was_helped()));
        let mut said = vec![language.hunt_over(summary.score, summary.par, stars)];
        for loss in hunt::review(&play.game) {
            let action = play.game.moves()[loss.moves_before].action;
            said.push(format!("{}: {}", spelled(action), words::hunt::loss(&loss, language)));
        }
        said
    }
}

impl TextGame for TextHunt {
    fn help(&self) -> String {
        self.language.text(Text::HuntCommands).into()
    }

    fn begin(&mut self, records: &mut Records, now: Moment) -> Reply {
        self.session.tick(records, now);
        let field = self.session.game().field();
        let variant = words::hunt::variant(field.variant, self.language);
        let said = self.language.hunt_begin(variant, field.size.width(), field.size.height());
        Reply { shows_picture: true, ..Reply::saying(said) }
    }

    fn obey(
        &mut self,
        command: &str,
        arguments: &[&str],
        records: &mut Records,
        now: Moment,
    ) -> Result<Reply, String> {
        let usage = match command {
            "dig" | "chord" | "look" => Some(format!("{command} X Y")),
            "take" => Some("take X Y FACE (1-6)".into()),
            "mark" => Some("mark X Y FACE (0-6)".into()),
            "score" => Some("score ROW".into()),
            "row" => Some("row Y".into()),
            "card" | "undo" => Some(command.into()),
            _ => None,
        };
        let usage = misunderstood(self.language, command, usage.as_deref());
        let at = |x, y| self.square(x, y, &usage);
        let die = |face: &str| face.parse().ok().and_then(Die::new).ok_or(usage.clone());
        let command = match (command, arguments) {
            ("dig", [x, y]) => Command::Play(Action::Dig(at(x, y)?)),
            ("chord", [x, y]) => Command::Play(Action::Chord(at(x, y)?)),
            ("take", [x, y, face]) => Command::Play(Action::Take(at(x, y)?, die(face)?)),
            ("mark", [x, y, "0"]) => Command::Play(Action::Mark(at(x, y)?, None)),
            ("mark", [x, y, face]) => Command::Play(Action::Mark(at(x, y)?, Some(die(face)?))),
            ("score", [_, ..]) => Command::Play(Action::Score(self.card_row(arguments)?)),
            ("hint", []) => Command::Hint,
            ("undo", []) if self.session.can_undo() => Command::Undo,
            ("undo", []) => return Err(self.language.text(Text::HuntNoUndo).into()),
            ("card", []) => return Ok(Reply::listing(self.standing())),
            ("look", [x, y]) => return Ok(Reply::listing(self.surroundings(at(x, y)?))),
            ("row", [y]) => return Ok(Reply::saying(self.row_text(at("0", y)?.y))),
            _ => return Err(usage),
        };
        let mut reply = Reply::default();
        for event in self.session.obey(command, records, now) {
            self.tell(event, &mut reply)?;
        }
        Ok(reply)
    }

    fn state(&self) -> impl Serialize {
        let game = self.session.game();
        let position = game.position();
        let grid = |value: fn(Cell) -> Option<u8>| {
            let rows = position.cells.chunks(position.size.width());
            Vec::from_iter(rows.map(|row| Vec::from_iter(row.iter().copied().map(value))))
        };
        let points = |row: Row| (row.name().into(), game.scored(row).map(|it| it.points).into());
        json!({
            "state": if game.is_over() { "over" } else { "playing" },
            "numbers": grid(|cell| if let Cell::Open(sum) = cell { Some(sum) } else { None }),
            "marks": grid(|cell| cell.mark().map(Die::pips)),
            "hand": Vec::from_iter(position.hand.iter().map(|die| die.pips())),
            "tally": Die::ALL.map(|die| position.tally.of(die)),
            "card": Map::from_iter(game.field().card.iter().map(points)),
            "mistakes": game.mistakes(),
            "score": game.score(),
            "par": game.field().par(),
        })
    }

    fn picture(&self) -> Vec<String> {
        let position = self.session.game().position();
        let sign = |cell: &Cell| match cell {
            Cell::Hidden => "  # ".to_owned(),
            Cell::Marked(die) | Cell::Shown(die) => format!(" [{}]", die.pips()),
            Cell::Open(0) => "  . ".to_owned(),
            Cell::Open(sum) => format!("{sum:3} "),
        };
        let columns: String = (0..position.size.width()).map(|x| format!("{x:3} ")).collect();
        let mut lines = vec![format!("   {}", columns.trim_end())];
        for (y, row) in position.cells.chunks(position.size.width()).enumerate() {
            lines.push(format!("{y:2}|{}", row.iter().map(sign).collect::<String>().trim_end()));
        }
        lines.extend(self.standing());
        lines
    }

    fn catch_up(&mut self, records: &mut Records, now: Moment) -> bool {
        self.session.tick(records, now).contains(&Event::CaughtUp)
    }

    fn set_aside(&mut self, records: &mut Records, now: Moment) {
        self.session.obey(Command::Pause, records, now);
    }

    fn is_over(&self) -> bool {
        self.session.game().is_over()
    }

    fn info(&self) -> &GameInfo {
        &self.session.play().info
    }

    fn rank(&self, records: &Records) -> Vec<String> {
        let Variant::Free(size) = self.session.game().field().variant else {
            return Vec::new();
        };
        let list = places(records.history().best_hunts(size, true), &self.session.play().info);
        list.map(|(place, _)| self.language.hunt_text_place(place)).collect()
    }
}
