//! Help on what is no rule of the game: companions, tables and saves online.

use emberdeep_rules::{Icon, Topic};

const COMPANIONS: [&str; 2] = [
    "Seats hands any hero to the bot, and takes them back, at any moment. It needs no network.",
    "A companion plays only in fights. Its talents, points and shopping stay yours, and it never sells a card out of \
     your pack.",
];

const TABLES: [&str; 7] = [
    "Play together makes a table, and Invite friends makes one of a save. Seats has its link, its QR code and a short \
     code, which a friend types under Play together. Nobody needs an account.",
    "Each hero is one player’s or the bot’s. Take one, give one up or just watch, in mid-fight too.",
    "A turn and its questions are that hero’s player’s. Between fights each looks after their own heroes, from one \
     purse. Setting out, a road and a retreat wait until everyone present is Ready.",
    "While you wait you can look round, ping a square and say a set phrase. Seats can notify you of your turn.",
    "After a minute away, anyone may take a player’s hero or hand it to the bot. They get it back on return.",
    "Every device has the whole game, under Saves. Carry on alone makes an ordinary save of it.",
    "Keep online, under Saves, gives a private link that opens a game on your other devices. It plays offline too.",
];

pub fn topics() -> Vec<Topic> {
    vec![
        Topic { icon: Icon("robot-golem"), title: "Companions", text: COMPANIONS.join("\n") },
        Topic { icon: Icon("three-friends"), title: "Playing together", text: TABLES.join("\n") },
    ]
}
