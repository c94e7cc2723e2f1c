//! The lesson: from the basics to choosing a guess, each step on a small board.

use super::board_view::BoardView;
use super::diagram::Diagram;
use super::gestures::Gestures;
use super::marks::Mark;
use crate::job::finish;
use crate::mines::{Action, Board, Face, Game, Move, Size, Square, State, analyse};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::{Context, Scene};
use crate::ui::font::{self, LINE};
use crate::ui::host::Sound;
use crate::ui::space::{RIM, WIDE};
use crate::ui::{Button, Colour, Rect, Scroll, Style, Ui};
use crate::words::Text;

const SIZE: Size = Size::new(5, 4).unwrap();
const FIRST_DIG: usize = 0;
/// From this step on the mine count is needed, so its counter is shown.
const COUNTING: usize = 9;
const COUNTER_HEIGHT: i32 = 28;

struct LessonStep {
    name: Text,
    task: Text,
    done: Text,
    /// `*` is a mine, `F` a flagged one and `M` one to flag. `S` is a square to dig, `o` one that
    /// is dug already, and `n` such a one that the reasoning rests on. `G` is a good guess.
    rows: [&'static str; 4],
}

const STEPS: [LessonStep; 11] = [
    LessonStep {
        name: Text::LessonNameDig,
        task: Text::LessonTaskDig,
        done: Text::LessonDoneDig,
        rows: ["*..**", ".....", "..S..", "....."],
    },
    LessonStep {
        name: Text::LessonNameFlag,
        task: Text::LessonTaskFlag,
        done: Text::LessonDoneFlag,
        rows: ["ooo*.", "oMooo", "noooo", "ooooo"],
    },
    LessonStep {
        name: Text::LessonNameChord,
        task: Text::LessonTaskChord,
        done: Text::LessonDoneChord,
        rows: ["*SSS*", "oFnoo", "ooooo", "ooooo"],
    },
    LessonStep {
        name: Text::LessonNameOneOne,
        task: Text::LessonTaskOneOne,
        done: Text::LessonDoneOneOne,
        rows: ["*.S*.", "nnooo", "ooooo", "ooooo"],
    },
    LessonStep {
        name: Text::LessonNameOneTwo,
        task: Text::LessonTaskOneTwo,
        done: Text::LessonDoneOneTwo,
        rows: ["*.M*.", "nnooo", "ooooo", "ooooo"],
    },
    LessonStep {
        name: Text::LessonNameOneTwoOne,
        task: Text::LessonTaskOneTwoOne,
        done: Text::LessonDoneOneTwoOne,
        rows: ["SMSMS", "onnno", "ooooo", "ooooo"],
    },
    LessonStep {
        name: Text::LessonNameOneTwoTwoOne,
        task: Text::LessonTaskOneTwoTwoOne,
        done: Text::LessonDoneOneTwoTwoOne,
        rows: ["SMMSS", "nnnnS", "ooooo", "oooFo"],
    },
    LessonStep {
        name: Text::LessonNameReduction,
        task: Text::LessonTaskReduction,
        done: Text::LessonDoneReduction,
        rows: ["*.S*.", "nnooo", "FFooo", "ooooo"],
    },
    LessonStep {
        name: Text::LessonNameCorner,
        task: Text::LessonTaskCorner,
        done: Text::LessonDoneCorner,
        rows: ["SSS*.", ".nS*.", "n*S*.", "oo*.."],
    },
    LessonStep {
        name: Text::LessonNameCounting,
        task: Text::LessonTaskCounting,
        done: Text::LessonDoneCounting,
        rows: ["SSSSS", "SSSSS", ".*SSS", "n.SSS"],
    },
    LessonStep {
        name: Text::LessonNameGuess,
        task: Text::LessonTaskGuess,
        done: Text::LessonDoneGuess,
        rows: ["GGGGG", "GGGGG", "*.GGG", "n*GGG"],
    },
];

#[derive(Clone, Copy)]
enum Turn {
    Back,
    On,
}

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

/// As in a game, the field is laid at the first dig, with no mine on it or beside it.
fn laid_for(first: Square) -> Game {
    let spare = [Square::new(0, 3), Square::new(4, 3), Square::new(1, 3)];
    let mines = squares(FIRST_DIG, b"*").chain(spare).filter(|mine| mine.distance(first) > 1);
    Game::on_board(Board::new(SIZE, mines.take(3)), false)
}

/// Draws the board of the step that has this name, with its answer marked.
pub fn draw_example(ui: &mut Ui, room: Rect, name: Text) {
    let Some(step) = STEPS.iter().position(|step| step.name == name) else {
        return;
    };
    let mut marks = Vec::new();
    for (letter, mark) in [(b"n", Mark::Reason), (b"S", Mark::Safe), (b"M", Mark::Mine)] {
        marks.extend(squares(step, letter).map(|square| mark.on(square)));
    }
    let whole = SIZE.part_around(SIZE.centre(), SIZE);
    let room = room.inset(GAP).at_most(room.w, SIZE.height() as i32 * BoardView::ample_side(ui));
    Diagram::new(&opening(step).position(), whole, false, room).draw(ui, &marks);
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
            _ if self.step == FIRST_DIG && self.game.is_started() => false,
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
        if action == Action::Dig && !self.game.is_started() {
            self.game = laid_for(square);
        }
        // Any move that the board proves is right, whether the step asks for it or not.
        let Ok(certain) = finish(analyse(self.game.position())) else { return };
        let is_right = match action {
            Action::Dig | Action::Chord => match self.game.targets(action, square) {
                Ok(dug) => {
                    !self.game.is_started() || dug.iter().all(|it| certain.safe.contains(it))
                }
                Err(_) => return,
            },
            Action::Flag => certain.mines.contains(&square),
            Action::Question | Action::Unmark => false,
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
        if self.is_done() {
            ui.text(STEPS[self.step].done)
        } else if self.has_slipped {
            ui.text(Text::LessonSlip)
        } else {
            ui.text(self.gestures.tip(ui, &self.view))
        }
    }

    /// The room that the longest step's words and the buttons take, so that no step moves them.
    fn words_height(&self, ui: &Ui, width: i32) -> i32 {
        let height = |text: Text| font::height(ui.text(text), width - 2 * RIM);
        let task = STEPS.iter().map(|step| height(step.task)).max().unwrap_or(0);
        let comment = height(Text::LessonSlip).max(height(self.gestures.tip(ui, &self.view)));
        let panel = LINE + GAP + task + GAP + comment + 2 * RIM;
        panel + GAP + ui.metrics.target
    }

    /// Cuts off the board's panel, and leaves the room for the words beside it or below it.
    fn place_board(&self, ui: &Ui, area: &mut Rect) -> Rect {
        let span = |squares: usize| squares as i32 * BoardView::ample_side(ui) + 2 * (RIM + WIDE);
        let height = span(SIZE.height()) + COUNTER_HEIGHT;
        if ui.metrics.is_wide() {
            let width = span(SIZE.width()).min(area.w / 2);
            *area = area.at_most(area.w, height.max(self.words_height(ui, area.w - width - GAP)));
            return area.cut_left(width, GAP);
        }
        let words = self.words_height(ui, area.w) + GAP;
        *area = area.at_most(area.w, height + words);
        area.cut_top((area.h - words).max(area.h * 2 / 5), GAP)
    }

    fn board(&mut self, ui: &mut Ui, cx: &Context, panel: Rect) {
        let mut room = ui.panel(panel);
        if self.step >= COUNTING {
            let left = self.game.mines_left();
            ui.counter(room.cut_top(COUNTER_HEIGHT, GAP), left);
            ui.transcribe(&ui.language.lesson_mines_left(left));
        }
        self.view.place(ui, room, false);
        if !self.is_done()
            && let Some((intent, square)) =
                self.gestures.read(ui, &mut self.view, &self.game, cx.settings())
        {
            self.try_move(ui, intent.action(&self.game, square, false), square);
        }
        let shown: Vec<Square> = SIZE
            .squares()
            .filter(|&square| self.is_left(square) && (self.has_slipped || self.step == FIRST_DIG))
            .collect();
        let game = &self.game;
        let step = self.step;
        let is_done = self.is_done();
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
        let mut area = page::page(ui, cx, Text::LessonTitle, 520);
        let is_done = self.is_done();
        let is_last = self.step + 1 == STEPS.len();
        let next = Button::new(if is_last { Text::LessonFinish } else { Text::LessonNext });
        let offers = [
            Button::new(Text::LessonPrevious).enabled(self.step > 0).gives(Turn::Back),
            if is_done { next.primary() } else { next }.gives(Turn::On),
        ];
        let panel = self.place_board(ui, &mut area);
        self.board(ui, cx, panel);

        let turn = ui.foot_buttons(&mut area, &offers);
        let title = format!("{}/{}  {}", self.step + 1, STEPS.len(), ui.text(step.name));
        let comment = self.comment(ui);
        let is_done = self.is_done();
        let style = if self.has_slipped { Style::HEADING } else { Style::DIM };
        let inside = ui.panel(area);
        ui.scroll(&mut self.words, inside, &mut |ui, area| {
            ui.label(area.cut_top(LINE, GAP), &title, Style::HEADING);
            if is_done {
                return ui.paragraph(area, comment, Style::new(Colour::MINT), 0);
            }
            ui.paragraph(area, ui.text(step.task), Style::TEXT, GAP);
            ui.paragraph(area, comment, style, 0);
        });
        if let Some(turn) = turn {
            cx.back();
            match turn {
                Turn::Back => cx.push(Self::new(self.step - 1)),
                Turn::On if is_last => {}
                Turn::On => cx.push(Self::new(self.step + 1)),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_first_dig_opens_an_area() {
        for square in SIZE.squares() {
            let board = laid_for(square).board().cloned().unwrap();
            assert_eq!((board.number(square), board.mine_count()), (Some(0), 3));
        }
    }

    #[test]
    fn each_task_follows_from_the_lit_numbers_alone() {
        for step in FIRST_DIG + 1..COUNTING {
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
