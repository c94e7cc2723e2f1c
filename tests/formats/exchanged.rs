//! The forms in which players of other programs pass boards and positions around.

use crate::grids::board;
use crate::saved_as::{BOARD, POSITION, as_saved, at};
use crate::{boards, positions};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::code::{self, CodeError};
use pipsweeper::internals::mines::{
    Board, Cell, Fault, Position, Size, Square, write_code, write_position, write_position_code,
};

const DOT_MINE: &str = include_str!("samples/positions/small.mine");
const SPOILERS: &str = include_str!("samples/boards/spoilers.txt");
const LINK: &str = "https://example.org/#/game/board-editor?b=55&m=a0001&c=AQ";
const GAME_ID: &str = "5x5n3:2,2,u5000008";
/// What `sgt-mines --generate` printed, with the number of mines that it was asked for.
const MASKED_IDS: [(&str, usize); 3] = [
    ("9x9:7,8,mc0d6254bc6da9d1f40490", 10),
    ("7x5:5,1,mc2d8314c0", 6),
    (include_str!("samples/boards/game-id.txt"), 99),
];

fn only_board(text: &str) -> Board {
    let read = boards(text.as_bytes());
    assert!(read.as_ref().is_ok_and(|all| all.len() == 1), "{text}: {read:?}");
    read.unwrap().remove(0)
}

fn position_text(file: &[u8]) -> String {
    let read = positions(file).unwrap_or_else(|it| panic!("{}: {it:?}", file.escape_ascii()));
    read.iter().map(write_position).collect()
}

#[test]
fn each_form_of_a_board_reads_the_same_however_it_was_saved() {
    let marked = board(BOARD);
    let unmarked = board(BOARD).with_first(None);
    let whole = "5x5x3\nHMHFH\nHHHHH\n00000\nHHHHH\nHHHH?\n";
    for (text, board) in
        [(SPOILERS, &marked), (GAME_ID, &marked), (LINK, &unmarked), (whole, &unmarked)]
    {
        for file in as_saved(text) {
            assert_eq!(boards(&file[..]), Ok(vec![board.clone()]), "{}", file.escape_ascii());
        }
    }
    assert_eq!(only_board("5x5:5000008"), unmarked);
    assert_eq!(only_board("https://example.org/mines.html#5x5%3A2%2C2%2C5000008"), marked);
    assert_eq!(only_board("m=a0001&amp;b=55"), unmarked);
}

#[test]
fn a_masked_id_has_its_mines_and_an_empty_first_square() {
    for (id, mines) in MASKED_IDS {
        let board = only_board(id);
        assert_eq!(board.mine_count(), mines, "{id}");
        assert_eq!(board.number(board.first().unwrap()), Some(0), "{id}");
    }
}

#[test]
fn a_link_has_a_level_or_both_sides() {
    for (name, width, height) in [("1", 9, 9), ("3", 30, 16), ("4005", 40, 5), ("916", 9, 16)] {
        let size = Size::new(width, height).unwrap();
        let link = format!("?b={name}&m=h{}", "0".repeat(size.area().div_ceil(5) - 1));
        assert_eq!(only_board(&link), Board::new(size, [Square::new(0, 0), Square::new(4, 0)]));
    }
}

#[test]
fn spoilers_are_read_as_the_bots_write_them() {
    let keycaps = SPOILERS.replace(":one:", "1\u{fe0f}\u{20e3}").replace(":bomb:", "💥");
    for text in [
        keycaps.replace(":zero:", "⬜"),
        SPOILERS.replace("||||", "|| ||").replace(":bomb:", " <:landmine:12345> "),
        SPOILERS.replace('\n', "\n\n"),
        SPOILERS.replace(":zero:", ":blue_square:"),
    ] {
        assert_eq!(only_board(&text), board(BOARD));
    }
    assert_eq!(boards([SPOILERS; 2].join("\n").as_bytes()).unwrap().len(), 2);
}

fn in_messages(text: &str) -> [String; 4] {
    let text = text.trim_end();
    [
        format!("Try this one\n:)\n```text\n{text}\n```\nNo. 2 comes tomorrow!\n:-)\n"),
        format!("```{text}```\nThanks"),
        format!("~~~\r\n{}\r\n~~~", text.replace('\n', "\r\n")),
        format!("You wrote:\n> ```\n> {}\n> ```\n\nWell, no.", text.replace('\n', "\n> ")),
    ]
}

#[test]
fn a_board_or_a_position_is_found_in_a_code_fence() {
    let code = write_code(&board(BOARD));
    for message in [BOARD, SPOILERS, GAME_ID, &code].into_iter().flat_map(in_messages) {
        assert_eq!(only_board(&message), board(BOARD));
    }
    for message in [POSITION, DOT_MINE].into_iter().flat_map(in_messages) {
        assert_eq!(position_text(message.as_bytes()), POSITION);
    }
}

#[test]
fn a_code_a_link_or_an_id_is_found_among_words_and_across_lines() {
    let link = code::link(Some("https://example.org/"), &write_code(&board(BOARD)));
    for word in [&link, GAME_ID, "https://example.org/?b=55&m=a0001"] {
        let (head, tail) = word.split_at(word.len() - 3);
        for message in [
            format!("Hi,\n:)\n\ncan you do {word}? I can't.\n\nBye now\n--\n"),
            format!("Look ({word})."),
            format!("> {head}\n> {tail}\n\nNo."),
        ] {
            assert_eq!(only_board(&message).with_first(None), board(BOARD).with_first(None));
        }
    }
}

#[test]
fn a_position_reads_the_same_as_a_dot_mine_and_as_a_code() {
    let code = write_position_code(&positions(POSITION.as_bytes()).unwrap()[0]);
    assert_eq!(code, include_str!("samples/positions/code.txt").trim());
    for file in [DOT_MINE, &code].into_iter().flat_map(as_saved) {
        assert_eq!(position_text(&file), POSITION);
    }
    let link = code::link(Some("https://example.org/"), &code);
    assert_eq!(position_text(format!("Stuck?\n{link}.\nThanks").as_bytes()), POSITION);
    let stream = format!("{DOT_MINE}{DOT_MINE}\n{POSITION}\n{code}\n");
    assert_eq!(position_text(stream.as_bytes()), POSITION.repeat(4));
}

#[test]
fn any_position_comes_back_from_its_code() {
    let mut chance = Chance::new(1);
    for (width, height, longest) in [(1, 1, 14), (30, 16, 350), (100, 100, code::MOST_SYMBOLS)] {
        let size = Size::new(width, height).unwrap();
        let position = Position::new(size, size.area(), |_| match chance.below(11) {
            9 => Cell::Hidden,
            10 => Cell::Flagged,
            number => Cell::Open(number as u8),
        });
        let code = write_position_code(&position).replace('-', "");
        assert!(code.len() <= longest, "{}", code.len());
        assert_eq!(positions(code.as_bytes()), Ok(vec![position]));
    }
}

#[test]
fn a_doubtful_form_is_refused_with_its_line_and_cause() {
    let code = include_str!("samples/positions/code.txt");
    let without_last_row = SPOILERS.trim_end().rsplit_once('\n').unwrap().0;
    for (text, line, fault) in [
        ("Look:\n?b=55&m=a00\nand more", 2, Fault::Length { found: 3, expected: 5 }),
        ("?b=55&m=a000z", 1, Fault::Digit('z')),
        ("?b=101101&m=0", 1, Fault::Sides),
        ("5x5:2,2,u50000080", 1, Fault::Length { found: 8, expected: 7 }),
        ("5x5:1,0,u5000008", 1, Fault::FirstDig),
        ("5x5:2,500,u5000008", 1, Fault::FirstDig),
        ("9x9n10#123456", 1, Fault::UnlaidId),
        ("9x9:r10,u,3132", 1, Fault::UnlaidId),
        (&SPOILERS.replace(":bomb:", ":cactus:"), 1, Fault::Miscounted { column: 1 }),
        (without_last_row, 4, Fault::Miscounted { column: 4 }),
        (&SPOILERS.replacen("||", "|", 1), 1, Fault::Spoiler),
        (DOT_MINE, 1, Fault::Position),
        (code, 1, Fault::Position),
        (":)\n.*.\n...\n", 1, Fault::BoardSquare(':')),
    ] {
        assert_eq!(boards(text.as_bytes()).err(), at(line, fault), "{text}");
    }
    for (text, line, fault) in [
        (DOT_MINE.replace("5x5", "5x6"), 1, Fault::OtherSize { width: 5, height: 5 }),
        (DOT_MINE.replace("5x5", "5x4"), 1, Fault::OtherSize { width: 5, height: 5 }),
        (DOT_MINE.replace("5x5", "5x500"), 1, Fault::Sides),
        (DOT_MINE.replace("x3", "x26"), 1, Fault::TooManyMines { squares: 25 }),
        (DOT_MINE.replace("11211", "11911"), 3, Fault::DotMineSquare('9')),
        (write_code(&board(BOARD)), 1, Fault::NoPositionCode),
        (code[..code.len() - 3].to_owned(), 1, Fault::Code(CodeError::Mistyped)),
    ] {
        assert_eq!(positions(text.as_bytes()).err(), at(line, fault), "{text}");
    }
}

#[test]
fn a_line_of_emoji_beside_a_board_is_no_row() {
    assert_eq!(boards("💣💣💣\n.*.\n...".as_bytes()).err(), at(1, Fault::BoardSquare('💣')));
    let small = "||💣||||:one:||\n||:one:||||:one:||";
    for text in
        [format!("{small}\n🎉🎉"), format!("🎉🎉\n{small}"), format!("{small}\n:tada::tada:")]
    {
        assert_eq!(only_board(&text), board("*. .."));
    }
    for opening in ["⬜⬜", ":zero::zero:", ":blue_square::blue_square:"] {
        assert_eq!(only_board(&format!("{small}\n{opening}")), board("*. .. o."));
    }
}

#[test]
fn chat_around_a_fence_or_a_link_is_passed_over() {
    let fenced = format!("```\n{POSITION}```\n");
    for text in [format!("Anna — 12:30\n50/50?\n{fenced}"), format!("{fenced}50/50?\n???")] {
        assert_eq!(position_text(text.as_bytes()), POSITION);
    }
    assert_eq!(position_text(format!("{fenced}50/50?\n{fenced}").as_bytes()), POSITION.repeat(2));
    let unfenced = format!("50/50?\n{POSITION}");
    assert_eq!(positions(unfenced.as_bytes()).err(), at(1, Fault::NoMineCount));

    let fenced = "```\n.*.\n...\n```\n";
    for after in ["...", "...\nThanks", "ok..."] {
        assert_eq!(only_board(&format!("{fenced}{after}")), board(".*. ..."));
    }
    let many = format!("{fenced}...\n{fenced}.*.\n...\n");
    assert_eq!(boards(many.as_bytes()), Ok(vec![board(".*. ..."); 3]));
    assert_eq!(only_board("ok...\n?b=55&m=a0001"), board(BOARD).with_first(None));
}

#[test]
fn a_title_may_look_like_a_broken_link_or_id() {
    for title in ["Try this 9x9:20241231", "https://example.org/?b=10&m=abc", "See ?b=1&m=abc"] {
        assert_eq!(only_board(&format!("{title}\no..\n..*")), board("o.. ..*"));
        assert_eq!(boards(title.as_bytes()).unwrap_err().line, Some(1));
    }
    assert_eq!(only_board(&format!("Try this 9x9:20241231\n{GAME_ID}")), board(BOARD));
    let list = format!("{LINK}\n?b=55&m=a000z\n{LINK}");
    assert_eq!(boards(list.as_bytes()).err(), at(2, Fault::Digit('z')));
}
