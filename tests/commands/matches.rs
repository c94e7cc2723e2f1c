//! Matches on the command line.

use crate::program::Home;
use serde_json::json;

fn challenge(home: &Home) -> String {
    let id = home.export()["games"][0]["id"].as_str().unwrap().to_owned();
    home.run(&format!("records challenge {id} --name Äijä"), "")
        .text()
        .trim()
        .rsplit('=')
        .next()
        .unwrap()
        .to_owned()
}

#[test]
fn a_yatzy_challenge_gives_the_same_dice_and_both_scores() {
    let rows = "ones twos threes fours fives sixes pair two-pairs three-kind four-kind small-straight large-straight full-house chance yatzy";
    let play = |throws: &str| {
        rows.split(' ').map(|row| format!("{throws}score {row}\n")).collect::<String>()
    };
    let sender = Home::new();
    let friend = Home::new();
    let sent = sender.run("yatzy play --json --rules scandinavian", play("throw\nthrow\n")).json();
    let answered = friend
        .run(&format!("yatzy play --json --challenge {}", challenge(&sender)), play("throw\n"))
        .json();
    assert_eq!(sent[1]["dice"], answered[1]["dice"]);
    let [theirs, yours] =
        [&sent, &answered].map(|replies| &replies[replies.len() - 1]["cards"][0]["total"]);
    assert_eq!(
        answered[answered.len() - 1]["challenge"],
        json!({"name": "Äijä", "theirs": theirs, "yours": yours})
    );
}

#[test]
fn a_minesweeper_challenge_has_the_same_board_and_a_loss_is_null() {
    let sender = Home::new();
    let friend = Home::new();
    sender
        .run("mines play --json --board -", "*..\n..*\n\n\ndig 1 0\ndig 2 0\ndig 0 1\ndig 1 1\n")
        .text();
    let code = challenge(&sender);
    let time = sender.export()["games"][0]["millis"].clone();
    let replies = friend
        .run(
            &format!("mines play --json --challenge (https://example.org/#code={code})."),
            "dig 1 0\ndig 0 0\n",
        )
        .json();
    assert_eq!(replies[2]["challenge"], json!({"name": "Äijä", "theirs": time, "yours": null}));
    friend.run(&format!("yatzy play --challenge {code}"), "").assert_told(1, "other game");
    friend
        .run(&format!("mines play --challenge {}", &code[..code.len() - 3]), "")
        .assert_told(1, "cut short");
    assert_eq!(friend.export()["games"].as_array().unwrap().len(), 1);
}

#[test]
fn a_challenge_that_is_continued_still_ends_with_both_results() {
    let sender = Home::new();
    let friend = Home::new();
    sender.run("mines play --board -", ".*.*.\n\ndig 0 0\ndig 2 0\ndig 4 0\n").text();
    friend.run(&format!("mines play --challenge {}", challenge(&sender)), "dig 0 0\n").text();
    let replies = friend.run("mines play --continue --json", "dig 1 0\n").json();
    assert_eq!(replies[1]["challenge"]["name"], "Äijä");
}

#[test]
fn three_devices_play_one_match_and_quitting_keeps_the_moves() {
    let [host, first, second] = [(); 3].map(|()| Home::new());
    let made = host.run("match new yatzy --rules forced --name Åsa", "").json().remove(0);
    let [id, invitation] = ["id", "link"].map(|field| made[field].as_str().unwrap());
    let rows = "ones twos threes fours fives sixes pair two-pairs three-kind four-kind small-straight large-straight full-house chance yatzy";
    let mut totals = Vec::new();
    for (throws, home) in [&host, &first, &second].into_iter().enumerate() {
        let name = if throws == 0 { "Åsa" } else { "Leo" };
        assert_eq!(
            home.run(&format!("match open {invitation} --name {name}"), "").json()[0]["id"],
            id
        );
        let turn = |row| format!("{}score {row}\n", "throw\n".repeat(throws + 1));
        let turns = Vec::from_iter(rows.split(' ').map(turn));
        let play = format!("yatzy play --json --match {id}");
        home.run(&play, turns[..4].concat() + "quit\n").text();
        let replies = home.run(&play, turns[4..].concat()).json();
        assert_eq!(replies.last().unwrap()["saved"], true);
        totals.push(replies.last().unwrap()["cards"][0]["total"].as_u64());
        home.run(&play, "").assert_told(1, "match show");
    }
    let link = |home: &Home| {
        home.run(&format!("match link {id}"), "").json()[0]["link"].as_str().unwrap().to_owned()
    };
    for guest in [&first, &second] {
        host.run(&format!("match open {}", link(guest)), "").text();
    }
    let whole = format!("> Here:\n> {}\nBye\n", link(&host));
    let table = host.run(&format!("match show {id}"), "").json().remove(0)["table"].take();
    for guest in [&first, &second] {
        assert_eq!(guest.run("match open -", &whole).json()[0]["table"], table);
    }
    totals.sort_by(|a, b| b.cmp(a));
    assert_eq!(
        Vec::from_iter(table.as_array().unwrap().iter().map(|it| it["result"].as_u64())),
        totals
    );
    host.run("match show 0123", "").assert_told(1, "0123");
}
