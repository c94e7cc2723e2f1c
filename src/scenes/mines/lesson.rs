//! The lesson: from the basics to choosing a guess, each step on a small board.

use super::board_view::BoardView;
use super::gestures::Gestures;
use super::marks::Mark;
use crate::mines::{Action, Board, Face, Game, Move, Size, Square, State};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::{Context, Scene};
use crate::ui::font::LINE;
use crate::ui::host::Sound;
use crate::ui::{Button, Colour, Rect, Scroll, Style, Ui};
use crate::words::Text;

const SIZE: Size = Size::new(5, 4).unwrap();

struct Step {
    name: Text,
    task: Text,
    done: Text,
    /// `*` is a mine, `F` a flagged one and `M` one to flag. `S` is a square to dig, `o` one that
    /// is dug already, and `n` such a one that the reasoning rests on. `G` is a good guess.
    rows: [&'static str; 4],
}

const STEPS: [Step; 11] = [
    Step {
        name: Text::LessonNameDig,
        task: Text::LessonTaskDig,
        done: Text::LessonDoneDig,
        rows: ["*..**", ".....", "..S..", "....."],
    },
    Step {
        name: Text::LessonNameFlag,
        task: Text::LessonTaskFlag,
        done: Text::LessonDoneFlag,
        rows: ["ooo*.", "oMooo", "noooo", "ooooo"],
    },
    Step {
        name: Text::LessonNameChord,
        task: Text::LessonTaskChord,
        done: Text::LessonDoneChord,
        rows: ["*SSS*", "oFnoo", "ooooo", "ooooo"],
    },
    Step {
        name: Text::LessonNameOneOne,
        task: Text::LessonTaskOneOne,
        done: Text::LessonDoneOneOne,
        rows: ["*.S*.", "nnooo", "ooooo", "ooooo"],
    },
    Step {
        name: Text::LessonNameOneTwo,
        task: Text::LessonTaskOneTwo,
        done: Text::LessonDoneOneTwo,
        rows: ["*.M*.", "nnooo", "ooooo", "ooooo"],
    },
    Step {
        name: Text::LessonNameOneTwoOne,
        task: Text::LessonTaskOneTwoOne,
        done: Text::LessonDoneOneTwoOne,
        rows: ["SMSMS", "onnno", "ooooo", "ooooo"],
    },
    Step {
        name: Text::LessonNameOneTwoTwoOne,
        task: Text::LessonTaskOneTwoTwoOne,
        done: Text::LessonDoneOneTwoTwoOne,
        rows: ["SMMSS", "nnnnS", "ooooo", "oooFo"],
    },
    Step {
        name: Text::LessonNameReduction,
        task: Text::LessonTaskReduction,
        done: Text::LessonDoneReduction,
        rows: ["*.S*.", "nnooo", "FFooo", "ooooo"],
    },
    Step {
        name: Text::LessonNameCorner,
        task: Text::LessonTaskCorner,
        done: Text::LessonDoneCorner,
        rows: ["SSS*.", ".nS*.", "n*S*.", "oo*.."],
    },
    Step {
        name: Text::LessonNameCounting,
        task: Text::LessonTaskCounting,
        done: Text::LessonDoneCounting,
        rows: ["SSSSS", "SSSSS", ".*SSS", "n.SSS"],
    },
    Step {
        name: Text::LessonNameGuess,
        task: Text::LessonTaskGuess,
        done: Text::LessonDoneGuess,
        rows: ["GGGGG", "GGGGG", "*.GGG", "n*GGG"],
    },
];

pub struct Lesson {
    step: usize,
    game: Game,
    view: BoardView,
    gestures: Gestures,
    /// The last move was one that the numbers do not call for.
    has_slipped: bool,
    guessed: Option<Square>,
    words: Scroll,
}

fn letter(step: usize, square: Square) -> u8 {
    STEPS[step].rows[usize::from(square.y)].as_bytes()[usize::from(square.x)]
}

fn squares(step: usize, letters: &[u8]) -> impl Iterator<Item = Square> {
    SIZE.squares().filter(move |&square| letters.contains(&letter(step, square)))
}

fn opening(step: usize) -> Game {
    let mut game = Game::on_board(Board::new(SIZE, squares(step, b"*FM")), false);
    for (action, letters) in [(Action::Flag, &b"F"[..]), (Action::Dig, b"on")] {
        for square in squares(step, letters) {
            // A flood may have opened it already.
            let _ = game.play(Move { action, square, at: 0 });
        }
    }
    game
}

impl Lesson {
    pub fn new(step: usize) -> Self {
        Self {
            step,
            game: opening(step),
            view: BoardView::new(SIZE),
            gestures: Gestures::default(),
            has_slipped: false,
            guessed: None,
            words: Scroll::default(),
        }
    }

    fn is_left(&self, square: Square) -> bool {
        match letter(self.step, square) {
            b'S' => !matches!(self.game.face(square), Face::Open(_)),
            b'M' => self.game.face(square) != Face::Flag,
            b'G' => self.guessed.is_none(),
            _ => false,
        }
    }

    fn is_done(&self) -> bool {
        self.game.state() != State::Playing || !SIZE.squares().any(|square| self.is_left(square))
    }

    fn try_move(&mut self, ui: &mut Ui, action: Action, square: Square) {
        if action == Action::Dig && letter(self.step, square) == b'G' {
            self.guessed = Some(square);
            self.has_slipped = false;
            ui.play(Sound::Score);
            return ui.announce(self.comment(ui).to_owned());
        }
        let is_right = match action {
            Action::Dig | Action::Chord => match self.game.targets(action, square) {
                Ok(dug) => dug.iter().all(|&square| letter(self.step, square) == b'S'),
                Err(_) => return,
            },
            _ => action == Action::Flag && letter(self.step, square) == b'M',
        };
        self.has_slipped = !(is_right && self.game.play(Move { action, square, at: 0 }).is_ok());
        if !self.has_slipped {
            let sound = if action == Action::Flag { Sound::Flag } else { Sound::Dig };
            ui.play(if self.is_done() { Sound::Score } else { sound });
        }
        if self.has_slipped || self.is_done() {
            ui.announce(self.comment(ui).to_owned());
        }
    }

    fn comment(&self, ui: &Ui) -> &'static str {
        match (self.is_done(), self.has_slipped) {
            (true, _) => ui.text(STEPS[self.step].done),
            (_, true) => ui.text(Text::LessonSlip),
            _ => ui.text(self.gestures.tip(ui, &self.view)),
        }
    }

    fn board(&mut self, ui: &mut Ui, cx: &Context, panel: Rect) {
        let room = ui.panel(panel);
        self.view.place(ui, room, false);
        if !self.is_done()
            && let Some((intent, square)) =
                self.gestures.read(ui, &mut self.view, &self.game, cx.settings())
        {
            self.try_move(ui, intent.action(&self.game, square, false), square);
        }
        let shown: Vec<Square> = SIZE
            .squares()
            .filter(|&square| self.is_left(square) && (self.has_slipped || self.step == 0))
            .collect();
        let (game, step, is_done) = (&self.game, self.step, self.is_done());
        self.view.draw(ui, Some(game), &mut |ui, view| {
            for it in squares(step, b"n") {
                view.mark(ui, it, game.face(it), Mark::Reason);
            }
            for &square in &shown {
                let mark = match letter(step, square) {
                    b'S' => Mark::Safe,
                    b'G' => Mark::Guess,
                    _ => Mark::Mine,
                };
                view.mark(ui, square, game.face(square), mark);
            }
            if let Some(square) = self.guessed {
                view.mark(ui, square, Face::Hidden, Mark::Guess);
            }
            if !is_done {
                self.gestures.draw(ui, view, game, cx.settings());
            }
        });
    }
}

impl Scene for Lesson {
    fn follow_pointer(&mut self, ui: &Ui) {
        self.gestures.follow_mouse(ui, &self.view);
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let step = &STEPS[self.step];
        let area = page::page(ui, cx, Text::LessonTitle, 520);
        let side = BoardView::ample_side(ui);
        let (mut area, is_wide) = (area, ui.metrics.is_wide());
        let height = if is_wide { 4 * side + 70 } else { 4 * side + 160 + ui.metrics.target };
        area.cut_top((area.h - height).max(0) / 3, 0);
        area.h = area.h.min(height);
        let panel = match is_wide {
            true => area.cut_left((5 * side + 28).min(area.w / 2), GAP),
            false => area.cut_top((4 * side + 20).min(area.h * 11 / 20), GAP),
        };
        self.board(ui, cx, panel);

        let [earlier, later] = page::foot(ui, &mut area).columns(GAP);
        let title = format!("{}/{}  {}", self.step + 1, STEPS.len(), ui.text(step.name));
        let (comment, is_done) = (self.comment(ui), self.is_done());
        let style = if self.has_slipped { Style::new(Colour::GOLD) } else { Style::DIM };
        let inside = ui.panel(area);
        ui.scroll(&mut self.words, inside, &mut |ui, area| {
            ui.label(area.cut_top(LINE, GAP), &title, Style::HEADING);
            if is_done {
                return ui.paragraph(area, comment, Style::new(Colour::MINT), 0);
            }
            ui.paragraph(area, ui.text(step.task), Style::TEXT, GAP);
            ui.paragraph(area, comment, style, 0);
        });
        let is_last = self.step + 1 == STEPS.len();
        let next = Button::new(if is_last { Text::LessonFinish } else { Text::LessonNext });
        let previous = Button::new(Text::LessonPrevious).enabled(self.step > 0);
        let (back, on) = (
            ui.button(earlier, previous),
            ui.button(later, if is_done { next.primary() } else { next }),
        );
        if back || on {
            cx.back();
        }
        if back || (on && !is_last) {
            cx.push(Self::new(if back { self.step - 1 } else { self.step + 1 }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_task_follows_from_the_lit_numbers_alone() {
        // The last two steps need the mine count too.
        for step in 1..STEPS.len() - 2 {
            let game = opening(step);
            let hidden: Vec<Square> = squares(step, b"*.SM").collect();
            assert!(hidden.iter().all(|&it| game.face(it) == Face::Hidden), "step {step}");
            let fits = |choice: &u32| {
                let chosen = hidden.iter().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1);
                let other = Board::new(SIZE, chosen.map(|(_, &it)| it).chain(squares(step, b"F")));
                squares(step, b"n")
                    .all(|it| other.number(it).map(Face::Open) == Some(game.face(it)))
            };
            for choice in (0..1 << hidden.len()).filter(fits) {
                for (bit, &square) in hidden.iter().enumerate() {
                    let wrong = if choice >> bit & 1 == 1 { b'S' } else { b'M' };
                    assert_ne!(letter(step, square), wrong, "step {step}, {square:?}");
                }
            }
        }
    }
}
