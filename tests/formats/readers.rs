//! What must hold of each reader, whatever bytes it is given. The fuzzer runs these checks too.

#[path = "../support/painted.rs"]
mod painted;

use pipsweeper::internals::cli::{
    Conversation, TextGame, TextHunt, TextMines, TextYatzy, read_position,
};
use pipsweeper::internals::code;
use pipsweeper::internals::matches::Link;
use pipsweeper::internals::mines::replay::{Figures, Played, Replay};
use pipsweeper::internals::mines::{self, Board, Boards, Face, Positions, ReadError, Size, Spec};
use pipsweeper::internals::records::store::envelope::{self, Packing};
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{
    HuntPlay, MinesPlay, Notice, Progress, Records, Store, Timestamp, YatzyPlay,
};
use pipsweeper::internals::session::{HuntSession, Moment, Solutions};
use pipsweeper::internals::share::Shared;
use pipsweeper::internals::text::{Lines, steers_terminal};
use pipsweeper::internals::ui::{Colour, Point, Rect};
use pipsweeper::internals::words::{Language, Problem};
use pipsweeper::internals::{hunt, job, platform, yatzy};
use std::cell::RefCell;
use std::io::Read;
use std::rc::Rc;
use strum::VariantArray;

pub type Check = fn(&[u8]);

/// Formats that share one reader differ in the samples that the fuzzer starts from.
pub const READERS: [(&str, Check); 15] = [
    ("advise", advise),
    ("avf", replays),
    ("boards", boards),
    ("codes", codes),
    ("evf", replays),
    ("imports", imports),
    ("mbf", boards),
    ("mvf", replays),
    ("pictures", pictures),
    ("play", play),
    ("positions", positions),
    ("rawvf", replays),
    ("rmv", replays),
    ("screenshots", screenshots),
    ("store", store),
];

fn assert_readable(message: &str) {
    assert!(!message.is_empty() && !message.contains(steers_terminal), "{message:?}");
}

fn explain(problem: &dyn Problem) {
    for &language in Language::VARIANTS {
        assert_readable(&problem.describe(language));
    }
}

/// A pipe that gives one byte at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

fn pictures(bytes: &[u8]) {
    match platform::decode_photo(bytes) {
        Ok(photo) => assert!(photo.rgba.chunks(4).all(|pixel| pixel[3] == u8::MAX)),
        Err(error) => explain(&error),
    }
}

/// Chance would never draw a grid, so the bytes say what to draw: its measures, and then each square.
fn screenshots(bytes: &[u8]) {
    let [side, margin, width, squares @ ..] = bytes else { return };
    let side = 4 + i32::from(side % 32);
    let width = 1 + usize::from(width % 16);
    let Some(size) = Size::new(width, (squares.len() / width).min(16)) else { return };
    let photo = painted::painted(size, side, i32::from(margin % 32), |ui, square, place| {
        let byte = squares[size.index(square)];
        let face = match byte {
            b'0'..=b'8' => Face::Open(byte - b'0'),
            b'F' => Face::Flag,
            b'*' => Face::Mine,
            _ => Face::Hidden,
        };
        ui.tile(Point::new(place.x, place.y), side, face, None);
        if !byte.is_ascii() {
            let blot = Rect { w: 1 + i32::from(byte / 8) % side, ..place };
            ui.canvas.fill(blot, Colour::of_number(byte % 8));
        }
    });
    let mines = bytes.len().is_multiple_of(2).then_some(10);
    if let Ok(reading) = job::finish(mines::screenshot::read(&photo, mines)) {
        assert_eq!(reading.cells.len(), reading.size.area());
        assert!(
            reading.doubtful.iter().chain(&reading.at_cut).all(|&it| reading.size.contains(it))
        );
        let grid = reading.grid;
        assert!(grid.x + grid.width <= photo.width && grid.y + grid.height <= photo.height);
    }
}

fn all_boards(input: impl Read) -> Result<Vec<Board>, ReadError> {
    let mut stream = Boards::new(input)?;
    std::iter::from_fn(|| stream.read().transpose()).collect()
}

fn boards(bytes: &[u8]) {
    let read = all_boards(bytes);
    assert_eq!(all_boards(Trickle(bytes)), read);
    let read = read.inspect_err(|error| explain(error)).unwrap_or_default();
    for board in read.iter().take(3) {
        assert_eq!(mines::read_board(mines::write_text(board).as_bytes()).as_ref(), Ok(board));
        let binary = mines::read_board(&mines::write_mbf(board));
        assert_eq!(binary, Ok(board.clone().with_first(None)));
        assert!(board.workload().openings <= board.workload().bbbv);
    }
    if let Err(error) = Shared::from_file(bytes) {
        explain(&error);
    }
}

fn replays(bytes: &[u8]) {
    if let Err(error) = all_boards(bytes) {
        explain(&error);
    }
    let Some(Ok(replay)) = Replay::read(bytes).map(|read| read.inspect_err(|it| explain(it)))
    else {
        return;
    };
    let figures = Figures::of(&Played::of(&replay));
    assert!(figures.bbbv_solved <= figures.bbbv && figures.path.is_finite());
    for written in [replay.to_evf(), replay.to_rawvf()] {
        if let Some(Ok(again)) = Replay::read(&written) {
            assert_eq!(again.board, replay.board);
        }
    }
}

fn positions(bytes: &[u8]) {
    let mut stream = Positions::new(Lines::new(bytes));
    while let Ok(Some(position)) = stream.read().inspect_err(|error| explain(error)) {
        let text = mines::write_position(&position);
        assert_eq!(Positions::new(Lines::new(text.as_bytes())).read(), Ok(Some(position.clone())));
        let code = mines::write_position_code(&position);
        assert_eq!(Positions::new(Lines::new(code.as_bytes())).read(), Ok(Some(position.clone())));
        if position.size().area() <= 64
            && let Ok(analysis) = job::finish(mines::analyse(position))
        {
            assert!(analysis.safe.iter().all(|square| !analysis.mines.contains(square)));
        }
    }
}

fn codes(bytes: &[u8]) {
    // Chance would never hit on a checksum, so the bytes are also spelled as a code's number.
    let mut number = code::Digits::default();
    // A code with a letter changed gets a right checksum too, so that its moves are played.
    let symbols: Vec<usize> = bytes
        .iter()
        .filter_map(|byte| b"0123456789ABCDEFGHJKMNPQRSTVWXYZ".iter().position(|it| it == byte))
        .collect();
    let mut mended = code::Digits::default();
    symbols
        .iter()
        .take(symbols.len().saturating_sub(6).min(2_000))
        .skip(1)
        .for_each(|&symbol| mended.push(symbol, 32));
    let mended =
        [code::CodeKind::Challenge, code::CodeKind::Match].map(|kind| code::write(kind, &mended));
    bytes.iter().take(1_400).for_each(|&byte| number.push(byte.into(), 256));
    let spelled = code::CodeKind::VARIANTS.iter().map(|&kind| code::write(kind, &number));
    for text in spelled.chain(mended).chain([String::from_utf8_lossy(bytes).into()]) {
        match Link::read(&text) {
            Ok(link) => assert!(link.code().is_none_or(|code| Link::read(&code) == Ok(link))),
            Err(error) => explain(&error),
        }
        positions(text.as_bytes());
        match Shared::from_code(&text) {
            Ok(shared) => {
                assert_eq!(Shared::from_code(&shared.code()).unwrap().code(), shared.code())
            }
            Err(error) => explain(&error),
        }
    }
}

thread_local! {
    static SOLUTIONS: RefCell<Solutions> = RefCell::new(Solutions::new(1));
}

fn new_store(storage: &MemoryStorage, seed: u64) -> Store {
    Store::new(Box::new(storage.clone()), seed, Timestamp::default())
}

fn solution(rules: yatzy::Rules) -> Rc<yatzy::Solution> {
    let mut records = new_store(&MemoryStorage::default(), 1).load();
    SOLUTIONS.with_borrow_mut(|solutions| {
        loop {
            if let Ok(solution) = solutions.get(&rules) {
                return solution;
            }
            solutions.work(&mut records);
        }
    })
}

fn advise(bytes: &[u8]) {
    let line = String::from_utf8_lossy(bytes);
    let language = Language::VARIANTS[bytes.len() % 2];
    match read_position(&line, yatzy::Rules::UPPER_FIRST, language) {
        Ok(situation) => {
            let options = job::finish(solution(*situation.rules()).advise(&situation));
            assert!(!options.is_empty() && options.iter().all(|it| it.expected.is_finite()));
        }
        Err(message) => assert_readable(&message),
    }
}

fn play(bytes: &[u8]) {
    let language = Language::VARIANTS[bytes.len() % 2];
    let mut records = new_store(&MemoryStorage::default(), 1).load();
    let now = Moment::default();

    let play = MinesPlay::new(records.new_info(), mines::Game::new(Spec::EASY, true), 1, false);
    let mut talk =
        Conversation::new(TextMines::start(play, &mut records, now, language), language, false);
    converse(&mut talk, &mut records, bytes, |text| text.session.game().clone());

    let seats = [None, Some(yatzy::Skill::Normal)];
    let players = seats.map(|computer| yatzy::Player { name: "Aino".into(), computer });
    let game = yatzy::Game::new(yatzy::Rules::UPPER_FIRST, players.into(), 1);
    let play = YatzyPlay::new(records.new_info(), game);
    let text = TextYatzy::start(play, &mut records, now, language);
    let mut talk = Conversation::new(text, language, false);
    talk.game.solutions = SOLUTIONS.replace(Solutions::new(1));
    converse(&mut talk, &mut records, bytes, |text| text.session.game().clone());
    SOLUTIONS.set(talk.game.solutions);

    let field = job::finish(hunt::generate(hunt::FieldSize::Small, 1));
    let play = HuntPlay::new(records.new_info(), hunt::Game::new(field));
    let session = HuntSession::start(play, &mut records, now);
    let mut talk = Conversation::new(TextHunt { session, language }, language, false);
    converse(&mut talk, &mut records, bytes, |text| text.session.game().clone());

    for entry in records.history().games() {
        assert!(
            records.mines_game(entry).is_some()
                || records.yatzy_game(entry).is_some()
                || records.hunt_game(entry).is_some()
        );
    }
}

/// Plays the lines, and checks that a refused one changes nothing.
fn converse<T: TextGame, G: PartialEq>(
    talk: &mut Conversation<T>,
    records: &mut Records,
    bytes: &[u8],
    game: fn(&T) -> G,
) {
    let mut lines = Lines::new(bytes);
    talk.game.begin(records, Moment::default());
    while let Some(line) = lines.read().ok().flatten().filter(|_| !talk.game.is_over()) {
        let before = game(&talk.game);
        let now = Moment { steady: line.number as u64 * 100, ..Moment::default() };
        let reply = talk.answer(line.text, records, now);
        assert!(!reply.said.is_empty());
        assert!(reply.error.is_none() || game(&talk.game) == before);
    }
    assert!(!talk.game.picture().is_empty());
}

/// All that the window would ask of the records.
fn browse(records: &Records) {
    let history = records.history();
    history.dice_progress();
    history.people();
    history.all_best_times();
    history.daily_streak("2026-01-02".parse().unwrap());
    for entry in history.games() {
        records.mines_game(entry);
        records.yatzy_game(entry);
        records.hunt_game(entry);
    }

    records.settings().spec();
}

/// Saves, and lets the store tidy. Returns what it had to tell.
fn settle(store: &mut Store, records: &mut Records) -> Vec<Notice> {
    loop {
        let report = store.save(records.take_changes());
        records.absorb(report);
        if records.progress() == Progress::Done {
            return records.take_notices();
        }
    }
}

fn imports(bytes: &[u8]) {
    let now = Timestamp::default();
    let storage = MemoryStorage::default();
    let mut store = new_store(&storage, 1);
    let mut records = store.load();
    if let Err(error) = records.import(bytes, now) {
        assert!(storage.contents().texts.is_empty());
        return explain(&error);
    }
    assert_eq!(settle(&mut store, &mut records), []);

    let mut store = new_store(&storage, 2);
    let mut records = store.load();
    assert_eq!(settle(&mut store, &mut records), []);
    browse(&records);
    let mut again = Vec::new();
    assert_eq!(records.export(&mut again).unwrap(), 0);
    for file in [bytes, &again] {
        assert_eq!(records.import(file, now).map(|imported| imported.added), Ok(0));
    }
}

fn store(bytes: &[u8]) {
    // The bytes as a stored text, and as what is inside one of each version.
    let wrapped = envelope::wrap(bytes, Packing::Quick);
    let versions = ["1", "2", "3"].map(|version| wrapped.replacen('3', version, 1));
    for text in versions.into_iter().chain([String::from_utf8_lossy(bytes).into()]) {
        let storage = MemoryStorage::default();
        let shelves = ["page", "moves", "setup", "playing", "games", "replays"];
        let names = shelves.map(|shelf| format!("{shelf}-0123456789abcdef"));
        let names = names.into_iter().chain(["history".into(), "current".into()]);
        storage.contents().texts = names.map(|name| (name, text.clone())).collect();
        let mut store = new_store(&storage, 1);
        let mut records = store.load();
        browse(&records);
        for play in records.current().unfinished.clone() {
            records.give_up(play.id(), Timestamp::default());
        }
        records.export(&mut Vec::new()).unwrap();
        records.clear();
        for notice in settle(&mut store, &mut records) {
            explain(&notice);
        }
    }
}
