//! Challenges on the command line.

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
    let (sender, friend) = (Home::new(), Home::new());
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
    let (sender, friend) = (Home::new(), Home::new());
    sender
        .run("mines play --json --board -", "*..\n..*\n\n\ndig 1 0\ndig 2 0\ndig 0 1\ndig 1 1\n")
        .text();
    let (code, time) = (challenge(&sender), sender.export()["games"][0]["millis"].clone());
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
