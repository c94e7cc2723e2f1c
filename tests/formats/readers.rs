//! What must hold of each reader, whatever bytes it is given. The fuzzer runs these checks too.

use pipsweeper::internals::cli::{Conversation, MinesTable, TextGame, YatzyTable, read_position};
use pipsweeper::internals::code;
use pipsweeper::internals::mines::{self, Board, Boards, Positions, ReadError, Spec};
use pipsweeper::internals::records::memory::MemoryStorage;
use pipsweeper::internals::records::{
    Day, Export, Keeper, MinesPlay, Records, Shared, Timestamp, YatzyPlay, envelope,
};
use pipsweeper::internals::text::{Lines, steers_terminal};
use pipsweeper::internals::words::{Language, Problem};
use pipsweeper::internals::{job, yatzy};
use std::cell::OnceCell;
use std::io::Read;
use std::rc::Rc;

pub type Check = fn(&[u8]);

/// The board formats share one reader, and differ in the samples that the fuzzer starts from.
pub const READERS: [(&str, Check); 9] = [
    ("advise", advise),
    ("boards", boards),
    ("codes", codes),
    ("imports", imports),
    ("mbf", boards),
    ("play", play),
    ("positions", positions),
    ("rawvf", boards),
    ("store", store),
];

fn assert_readable(message: &str) {
    assert!(!message.is_empty() && !message.contains(steers_terminal), "{message:?}");
}

fn explain(problem: &dyn Problem) {
    Language::ALL.into_iter().for_each(|language| assert_readable(&problem.describe(language)));
}

/// A pipe that gives one byte at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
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
        assert!(board.effort().openings <= board.effort().bbbv);
    }
    if let Err(error) = Shared::from_file(bytes) {
        explain(&error);
    }
}

fn positions(bytes: &[u8]) {
    let mut stream = Positions::new(Lines::new(bytes));
    while let Ok(Some(position)) = stream.read().inspect_err(|error| explain(error)) {
        let text = mines::write_position(&position);
        assert_eq!(Positions::new(Lines::new(text.as_bytes())).read(), Ok(Some(position.clone())));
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
    bytes.iter().take(1_400).for_each(|&byte| number.push(byte.into(), 256));
    let spelled = [code::Kind::Mines, code::Kind::Yatzy].map(|kind| code::write(kind, &number));
    for text in spelled.into_iter().chain([String::from_utf8_lossy(bytes).into()]) {
        match Shared::from_code(&text) {
            Ok(shared) => assert_eq!(code::read(&shared.code()), code::read(&text)),
            Err(error) => explain(&error),
        }
    }
}

fn solution(rule_set: yatzy::RuleSet) -> Rc<yatzy::Solution> {
    thread_local! {
        static SOLVED: [OnceCell<Rc<yatzy::Solution>>; yatzy::RuleSet::ALL.len()] = Default::default();
    }
    let solve = || Rc::new(job::finish(yatzy::solve(rule_set, 1, Rc::default())));
    SOLVED.with(|solved| solved[rule_set as usize].get_or_init(solve).clone())
}

fn advise(bytes: &[u8]) {
    let (line, language) = (String::from_utf8_lossy(bytes), Language::ALL[bytes.len() % 2]);
    match read_position(&line, yatzy::RuleSet::UpperFirst, language) {
        Ok(situation) => {
            let options = solution(situation.rule_set()).advise(&situation);
            assert!(!options.is_empty() && options.iter().all(|it| it.expected.is_finite()));
        }
        Err(message) => assert_readable(&message),
    }
}

fn play(bytes: &[u8]) {
    let language = Language::ALL[bytes.len() % 2];
    let mut records = Keeper::new(Box::<MemoryStorage>::default(), 1).load();

    let game = mines::Game::new(Spec::EASY, true);
    let table = MinesTable::new(MinesPlay::new(records.new_standing(), game, 1, false), language);
    let play = converse(table, language, bytes, |table| table.play.game.clone()).play;
    records.end_mines(&play, Timestamp::default());

    let seats = [None, Some(yatzy::Skill::Normal)];
    let players = seats.map(|computer| yatzy::Player { name: "Aino".into(), computer });
    let game = yatzy::Game::new(yatzy::RuleSet::UpperFirst, players.into(), 1);
    let mut table = YatzyTable::new(YatzyPlay { standing: records.new_standing(), game }, language);
    table.solution = Some(solution(yatzy::RuleSet::UpperFirst));
    let play = converse(table, language, bytes, |table| table.play.game.clone()).play;
    records.end_yatzy(&play, Timestamp::default());

    for entry in records.history().games() {
        assert!(entry.mines_game().is_some() || entry.yatzy_game().is_some());
    }
}

/// Plays the lines, and checks that a refused one changes nothing.
fn converse<T: TextGame, G: PartialEq>(
    table: T,
    language: Language,
    bytes: &[u8],
    game: fn(&T) -> G,
) -> T {
    let (mut talk, mut lines) = (Conversation::new(table, language, false), Lines::new(bytes));
    talk.game.begin();
    while let Some(line) = lines.read().ok().flatten().filter(|_| !talk.game.is_over()) {
        let before = game(&talk.game);
        let reply = talk.answer(line.text, line.number as u32 * 100);
        assert!(!reply.said.is_empty());
        assert!(reply.error.is_none() || game(&talk.game) == before);
    }
    assert!(!talk.game.picture().is_empty());
    talk.game
}

/// All that the window would ask of the records.
fn browse(records: &Records) {
    let history = records.history();
    history.dice_progress();
    history.all_best_times();
    history.daily_streak(Day::try_from("2026-01-02".to_string()).unwrap());
    for entry in history.games() {
        entry.mines_game();
        entry.yatzy_game();
    }
    records.unfinished_mines().map(|play| play.summary(""));
    records.settings().spec();
}

fn imports(bytes: &[u8]) {
    let export = match Export::from_json(bytes) {
        Ok(export) => export,
        Err(error) => return explain(&error),
    };
    let storage = MemoryStorage::default();
    let mut keeper = Keeper::new(Box::new(storage.clone()), 1);
    let mut records = keeper.load();
    records.import(export.clone());
    assert!(keeper.save(records.take_changes()).saved);
    let mut records = Keeper::new(Box::new(storage), 2).load();
    assert_eq!(records.take_notices(), []);
    browse(&records);
    assert!(Export::from_json(&records.export().to_json()).is_ok());
    assert_eq!(records.import(export), 0);
}

fn store(bytes: &[u8]) {
    // The bytes as a stored text, as its columns, and as the JSON inside.
    let wrapped = envelope::wrap(bytes);
    assert_eq!(envelope::unwrap(&wrapped).as_deref(), Ok(bytes));
    for text in [String::from_utf8_lossy(bytes).into(), envelope::seal(&[bytes.into()]), wrapped] {
        let storage = MemoryStorage::default();
        storage.contents().texts =
            ["history", "current"].map(|it| (it.into(), text.clone())).into();
        let mut keeper = Keeper::new(Box::new(storage), 1);
        let mut records = keeper.load();
        records.take_notices().iter().for_each(|notice| explain(notice));
        browse(&records);
        for kind in pipsweeper::internals::records::Kind::ALL {
            records.abandon(kind, Timestamp::default());
        }
        keeper.save(records.take_changes());
    }
}
