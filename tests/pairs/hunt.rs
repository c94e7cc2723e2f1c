//! Dice Hunt's dimensions, its play beside the plain game, and all that is done with it afterwards.

use crate::covering::{Case, Dimension, Only, Space, pick, shuffled};
use crate::plain_hunt::{PlainHunt, place};
use crate::sitting::{Sitting, numbers_after};
use pipsweeper::internals::hunt::{Action, Field, FieldSize, Game, Hint, Level, Move, generate};
use pipsweeper::internals::job::finish;
use pipsweeper::internals::matches::{Attempt, Deal};
use pipsweeper::internals::records::{GameKind, Unranked};
use pipsweeper::internals::share::Shared;
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::ui::host::Key;
use pipsweeper::internals::words::Text;

#[rustfmt::skip]
static SPACE: Space = Space {
    dimensions: &[
        Dimension("field", &["level", "small", "medium"]),
        Dimension("play", &["careful", "marks and chords", "mistakes", "any order"]),
        Dimension("help", &["none", "hint", "undo"]),
        Dimension("origin", &["new", "daily", "code", "retry", "match"]),
        Dimension("break", &["none", "restart", "move to another device"]),
        Dimension("device", &["desktop", "phone"]),
    ],
    limits: &[Only(Dimension("origin", &["daily"]), Dimension("field", &["medium"]))],
};

type Check = fn(&mut Playing);

const ACTIONS: &[(&str, Check)] = &[
    ("look at the records", look_at_the_records),
    ("restart", restart),
    ("review", review),
    ("retry", retry),
    ("share", share),
    ("send", send),
    ("export", export),
    ("rename", rename),
];

#[test]
fn every_pair_holds_in_dice_hunt() {
    SPACE.check(|case| {
        let mut playing = Playing::begin(case);
        playing.play_to_the_end();
        for (name, action) in shuffled(&mut playing.sitting.chance, ACTIONS) {
            println!("    {name}");
            action(&mut playing);
        }
    });
}

struct Playing<'a> {
    sitting: Sitting<'a>,
    field: Field,
    plain: PlainHunt,
    par: i32,
}

fn played_to_par(field: &Field) -> Game {
    let mut game = Game::new(field.clone());
    while let Some(Hint { action, .. }) = Hint::of(game.position()) {
        game.play(Move { action, at: 0 }).unwrap();
    }
    game
}

impl<'a> Playing<'a> {
    fn begin(case: &'a Case) -> Self {
        let mut sitting = Sitting::new(case);
        let size = if case.is("field", "medium") { FieldSize::Medium } else { FieldSize::Small };
        let is_level = case.is("field", "level");
        let given = if is_level {
            Level::new(21).unwrap().field()
        } else {
            finish(generate(size, case.seed))
        };
        let driver = &mut sitting.driver;
        driver.set(|settings| settings.hunt_size = size);
        let start = |driver: &mut crate::driver::Driver| {
            if is_level {
                // Begun anew, it no longer comes from a code.
                driver.open_level(21);
                driver.follow(&[Text::CommonMore, Text::HuntAgain]);
            } else {
                driver.start(GameKind::Hunt);
            }
        };
        let reason = match case.value("origin") {
            "new" => {
                start(driver);
                None
            }
            "daily" => {
                driver.follow(&[Text::DailyTitle, Text::DailyHunt]);
                Some(Unranked::Daily)
            }
            "code" => {
                driver.paste(&Shared::Hunt(given).code());
                Some(Unranked::Code)
            }
            "retry" => {
                start(driver);
                sitting.adopt(GameKind::Hunt);
                sitting.driver.finish_hunt();
                sitting.open_details();
                sitting.driver.follow(&[Text::DetailsRetry]);
                Some(Unranked::Retry)
            }
            "match" => {
                let theirs = Attempt::Hunt(played_to_par(&given));
                sitting.join(Deal::Hunt(given), &theirs);
                Some(Unranked::Challenge)
            }
            other => unreachable!("{other}"),
        };
        sitting.unranked.extend(reason);
        sitting.adopt(GameKind::Hunt);
        sitting.driver.wait(1_000);
        let field = sitting.driver.hunt().field().clone();
        let plain = PlainHunt::new(&field);
        Self { sitting, field, par: plain.within_reach(), plain }
    }

    fn make(&mut self, action: Action) {
        assert!(self.plain.play(action), "{action:?}");
        let driver = &mut self.sitting.driver;
        driver.make(action);
        if !self.plain.open_rows().is_empty() {
            driver.expect(&format!("{} / {}", self.plain.score(), self.par));
            let hand = Vec::from_iter(self.plain.hand.iter().map(|&pips| f64::from(pips)));
            assert!(hand.is_empty() || numbers_after(driver.text(), "Hand:") == hand);
        }
    }

    fn next_action(&mut self) -> Action {
        let case = self.sitting.case;
        let careful = self.sitting.driver.careful_move();
        let squares = || self.field.size.squares();
        let is_unmarked =
            |at| self.plain.dice.contains_key(&at) && !self.plain.marks.contains_key(&at);
        let unmarked = squares().find(|&it| is_unmarked(place(it)));
        let chord = squares().map(Action::Chord).find(|&it| self.plain.clone().play(it));
        match (careful, unmarked) {
            (Action::Score(_), _) if case.is("play", "any order") => Action::Score(
                pick(&mut self.sitting.chance, &self.plain.open_rows()).parse().unwrap(),
            ),
            (Action::Score(_), _) => careful,
            (_, Some(square)) if case.is("play", "any order") => {
                Action::Take(square, self.field.die(square).unwrap())
            }
            (_, Some(square)) if case.is("play", "mistakes") && self.plain.mistakes < 2 => {
                Action::Dig(square)
            }
            (_, Some(square)) if case.is("play", "marks and chords") => {
                Action::Mark(square, self.field.die(square))
            }
            _ if case.is("play", "marks and chords") => chord.unwrap_or(careful),
            _ => careful,
        }
    }

    fn take_help(&mut self) {
        let case = self.sitting.case;
        if case.is("help", "none") {
            return;
        }
        let is_undo = case.is("help", "undo");
        if is_undo {
            let square = self.sitting.driver.closed_square(true);
            self.sitting.driver.make(Action::Dig(square));
        }
        let reason = if is_undo { Unranked::Undo } else { Unranked::Hint };
        while !self.sitting.unfinished().unwrap().info().has(&reason) {
            self.sitting.driver.press(if is_undo {
                Text::EndingUndoShort
            } else {
                Text::CommonHint
            });
        }
        self.sitting.driver.pass_time(400);
        self.sitting.unranked.push(reason);
    }

    fn play_to_the_end(&mut self) {
        for moves in 0.. {
            match moves {
                _ if self.plain.open_rows().is_empty() => break,
                2 => self.take_help(),
                7 => self.sitting.take_a_break(GameKind::Hunt),
                _ => {}
            }
            self.sitting.driver.pass_time(400);
            let action = self.next_action();
            self.make(action);
        }
        let score = self.plain.score();
        assert!(score == self.par || !self.sitting.case.is("play", "careful"));
        let stars = match score {
            _ if score == self.par && self.sitting.case.is("help", "none") => 3,
            _ if 4 * score >= 3 * self.par => 2,
            _ => 1,
        };
        self.sitting.driver.expect(&format!("{stars} star"));
        self.sitting.driver.expect(&format!("{score} point"));
    }

    fn game(&mut self) -> Game {
        let entry = self.sitting.entry();
        self.sitting.driver.records().hunt_game(&entry).expect("a game that replays")
    }
}

fn look_at_the_records(playing: &mut Playing) {
    let score = playing.plain.score();
    let sitting = &mut playing.sitting;
    sitting.check_ranking();
    sitting.driver.expect(&format!("{score} / {}", playing.par));
    sitting.check_calendar(&format!("{} point", score.max(0)));
    let history = sitting.driver.records().history().clone();
    for (size, name) in [(FieldSize::Small, "small"), (FieldSize::Medium, "medium")] {
        let is_listed =
            history.best_hunts(size, false).iter().any(|it| it.entry.id() == sitting.id);
        assert_eq!(is_listed, sitting.case.is("field", name) && sitting.unranked.is_empty());
    }
    assert_eq!(history.path_stars().total() > 0, sitting.case.is("field", "level"));
}

fn restart(playing: &mut Playing) {
    let before = playing.game();
    playing.sitting.restart();
    assert_eq!(playing.game(), before);
}

fn review(playing: &mut Playing) {
    playing.sitting.open_details();
    let driver = &mut playing.sitting.driver;
    driver.press(Text::ReviewTitle);
    let lost = playing.par - playing.plain.score();
    driver.expect(if lost > 0 { " cost " } else { "No move lost" });
    driver.key(Key::End);
    assert!(lost == 0 || numbers_after(driver.text(), " lost ") == [f64::from(lost)]);
}

fn retry(playing: &mut Playing) {
    playing.sitting.open_details();
    let driver = &mut playing.sitting.driver;
    driver.press(Text::DetailsRetry);
    let play = driver.unfinished_hunt().unwrap();
    assert!(play.info.has(&Unranked::Retry) && play.info.daily.is_none());
    assert_eq!(play.game, Game::new(playing.field.clone()));
}

fn share(playing: &mut Playing) {
    playing.sitting.open_details();
    playing.sitting.driver.press(Text::HuntCode);
    let code = playing.sitting.driver.copy();
    let mut friend = playing.sitting.other_device();
    friend.paste(&code);
    assert_eq!(*friend.hunt().field(), playing.field);
    assert_eq!(
        friend.unfinished_hunt().unwrap().info.daily.is_some(),
        playing.sitting.case.is("origin", "daily")
    );
}

fn send(playing: &mut Playing) {
    playing.sitting.open_details();
    playing.sitting.driver.press(Text::EndingSend);
    let (link, Attempt::Hunt(sent)) = playing.sitting.sent() else {
        panic!("another game was sent");
    };
    assert_eq!((sent.score(), sent.is_over()), (playing.plain.score(), true));
    let mut friend = playing.sitting.other_device();
    friend.paste(&link);
    if friend.has(Text::MatchJoinHere) {
        friend.press(Text::MatchJoinHere);
    }
    assert_eq!(*friend.hunt().field(), playing.field);
}

fn export(playing: &mut Playing) {
    let game = playing.game();
    let export = playing.sitting.export();
    let mut other = playing.sitting.other_device();
    other.drop_file("records.json", export);
    let entry = other.records().history().find(&playing.sitting.id).unwrap().clone();
    assert_eq!(entry.detail, playing.sitting.entry().detail);
    assert_eq!(other.records().hunt_game(&entry), Some(game));
}

fn rename(playing: &mut Playing) {
    playing.sitting.rename(&["Åsa"]);
    assert_eq!(playing.sitting.entry().names()[0].text, "Åsa");
    assert!(!playing.sitting.driver.has(Id::from(Text::CommonOk)));
}
