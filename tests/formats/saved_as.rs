//! Files as people save them read as clean ones do, and doubtful ones are refused by line.

use crate::grids::board;
use crate::{boards, positions};
use pipsweeper::internals::mines::{
    Board, Fault, ReadError, Size, write_code, write_mbf, write_position,
};
use pipsweeper::internals::text::{NOT_TEXT, TextError, decode};

pub const BOARD: &str = ".*.*.\n.....\n..o..\n.....\n....*\n";
pub const POSITION: &str = "mines 3\n?F???\n11211\n00000\n00011\n0001?\n";
const REPLAY: &str = include_str!("samples/rawvf/small.rawvf");
const MBF: [u8; 10] = [5, 5, 0, 3, 1, 0, 3, 0, 4, 4];

pub fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let each_line = |change: &dyn Fn(&str) -> String| text.lines().map(change).collect::<String>();
    let spread = |gap: &str| {
        each_line(&|line| match line.contains([' ', ':']) {
            true => format!("{line}\n"),
            false => Vec::from_iter(line.chars().map(String::from)).join(gap) + "\n",
        })
    };
    let narrow = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\r\r\n"),
        format!("\u{feff}{text}"),
        each_line(&|line| format!("\t  {line} \u{a0}\n")),
        spread(" "),
        spread("\t"),
        format!("\n \n{text}\n\n\n"),
        text.to_uppercase(),
        text.to_lowercase(),
        format!("Tuesday's game, no. 3\n=====\n{text}"),
        text.trim_end().into(),
    ];
    let mut files = Vec::from(narrow.map(String::into_bytes));
    files.push([b"P\xe4iv\xe4n peli\n", text.as_bytes()].concat());
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    files.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
    files.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
    files
}

#[test]
fn a_board_reads_the_same_in_every_format_however_it_was_saved() {
    let marked = board(BOARD);
    let unmarked = board(BOARD).with_first(None);
    let code = write_code(&marked) + "\n";
    let hex = "05 05 00 03\n01 00 03 00 04 04\n";
    for (text, board) in [(BOARD, &marked), (&code, &marked), (REPLAY, &unmarked), (hex, &unmarked)]
    {
        for file in as_saved(text) {
            assert_eq!(boards(&file[..]), Ok(vec![board.clone()]), "{}", file.escape_ascii());
        }
    }
    assert_eq!(boards(BOARD.replace('\n', "\n\n").as_bytes()), Ok(vec![marked.clone()]));
    assert_eq!(write_mbf(&marked), MBF);
    assert_eq!(boards(&[&MBF[..], &MBF, b"\n"].concat()[..]), Ok(vec![unmarked; 2]));
}

#[test]
fn a_position_reads_the_same_however_it_was_saved() {
    for file in as_saved(POSITION) {
        let read = positions(&file[..]).map(|all| all.iter().map(write_position).collect());
        assert_eq!(read, Ok(POSITION.to_string()), "{}", file.escape_ascii());
    }
}

pub fn at(line: usize, fault: Fault) -> Option<ReadError> {
    Some(ReadError { line: Some(line), fault })
}

#[test]
fn a_doubtful_board_is_refused_with_its_line_and_cause() {
    let miscounted = Fault::ReplayHeader { field: "Mines", stated: 4, found: 3 };
    for (text, line, fault) in [
        ("..x..\n.....\n", 1, Fault::BoardSquare('x')),
        ("..xy.\n.....\n", 1, Fault::BoardSquare('x')),
        ("*...\n...\n", 2, Fault::RaggedRow { found: 3, expected: 4 }),
        ("o..\n.*o\n", 2, Fault::SecondFirstDig),
        ("*..\n\n...\n\n..*\n", 2, Fault::SpacedRows),
        ("\nJust a title\n", 2, Fault::NoBoard),
        ("05 05 00 02 01 00\n", 1, Fault::MbfCut),
        ("05 05 00 01\n05 00\n", 2, Fault::MineOutside { x: 5, y: 0 }),
        ("05 05 00 02 01 00 01 00\n", 1, Fault::MineTwice { x: 1, y: 0 }),
        (&REPLAY.replace("Mines: 3", "Mines: 4"), 5, miscounted),
    ] {
        assert_eq!(boards(text.as_bytes()).err(), at(line, fault), "{text}");
    }
    assert_eq!(boards(&MBF[..9]), Err(Fault::MbfCut.into()));
}

#[test]
fn a_doubtful_position_is_refused_with_its_line_and_cause() {
    for (text, line, fault) in [
        ("1?\n", 1, Fault::NoMineCount),
        ("mines 1\n1?\n\n??\n", 4, Fault::NoMineCount),
        ("mines 1\n9?\n", 2, Fault::PositionSquare('9')),
        ("mines 3\n1?\n", 1, Fault::TooManyMines { squares: 2 }),
        ("mines 1\n", 1, Fault::NoPosition),
    ] {
        assert_eq!(positions(text.as_bytes()).err(), at(line, fault), "{text}");
    }
}

#[test]
fn an_mbf_whose_every_byte_could_be_text_is_read_as_mbf() {
    let size = Size::new(100, 100).unwrap();
    let dense = Board::new(size, size.squares().filter(|square| square.x.min(square.y) >= 40));
    assert_eq!(boards(&write_mbf(&dense)[..]), Ok(vec![dense]));
    assert_eq!(boards(&b"O.\n.*\n"[..]), Ok(vec![board("o. .*")]));
}

#[test]
fn bytes_that_are_not_text_are_refused_among_the_squares() {
    assert_eq!(boards(&b"*\x85.\n\x85*.\n.\x85*\n"[..]).err(), at(1, Fault::NotText));
    assert_eq!(boards("*….\n…*.\n.…*\n".as_bytes()).unwrap()[0].size().width(), 5);
    assert_eq!(positions(&b"mines 1\n?\xa01\n"[..]).err(), at(2, Fault::NotText));
}

#[test]
fn wide_text_without_a_mark_is_refused_and_not_misread() {
    let not_text = Some(Fault::Text(TextError::NotText { line: 1 }).into());
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let wide = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(to_bytes));
        assert_eq!(boards(&wide(BOARD)[..]).err(), not_text);
        assert_eq!(boards(&wide(REPLAY)[..]).err(), not_text);
        assert_eq!(positions(&wide(POSITION)[..]).err(), not_text);
        assert!(decode(&wide("name: 中")).contains(NOT_TEXT));
        assert_eq!(decode(&wide("\u{feff}name: 中")), "name: 中");
    }
    let utf_32 = Vec::from_iter("\u{feff}*.\n".chars().flat_map(|it| u32::from(it).to_le_bytes()));
    assert_eq!(boards(&utf_32[..]).err(), not_text);
}

#[test]
fn an_empty_file_and_a_picture_are_named_as_such() {
    assert_eq!(boards(&b""[..]), Err(Fault::Empty.into()));
    assert_eq!(boards(&b"\x89PNG\r\n\x1a\n"[..]), Err(Fault::Foreign("PNG").into()));
}
