//! What the program and the README say about it is true.

use std::fs;

use crate::support::*;

#[test]
fn every_command_has_an_example_a_completion_and_a_part_of_the_man_page() {
    let folder = Folder::new();
    let (help, completions, man) = (
        folder.ok("--help"),
        folder.ok("completions fish"),
        folder.ok("man"),
    );
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed
        .filter_map(|line| line[2..].split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .collect();
    assert!(commands.len() >= 10, "{commands:?}");
    for name in commands {
        assert!(
            folder
                .ok(&format!("{name} --help"))
                .contains(&format!("\n  rocketchess {name}")),
            "{name}"
        );
        assert!(completions.contains(&format!("-a \"{name}\"")), "{name}");
        assert!(
            man.contains(&format!("ROCKETCHESS {}", name.to_uppercase())),
            "{name}"
        );
    }
}

#[test]
fn no_color_is_respected() {
    let folder = Folder::new();
    let is_coloured = |no_color| {
        let output = folder
            .command("play --moves e5")
            .env("CLICOLOR_FORCE", "1")
            .env("NO_COLOR", no_color)
            .output()
            .unwrap();
        output.stderr.contains(&0x1b)
    };
    assert!(is_coloured("") && !is_coloured("1"));
}

#[test]
fn every_command_in_the_readme_runs() {
    let folder = Folder::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples")).unwrap() {
        let entry = entry.unwrap();
        folder.write(
            &format!("examples/{}", entry.file_name().display()),
            fs::read(entry.path()).unwrap(),
        );
    }
    let lines = include_str!("../../README.md").lines();
    let calls: Vec<_> = lines
        .filter_map(|line| {
            line.strip_prefix("rocketchess ")
                .or(line.strip_prefix("cargo run --release -- "))
        })
        .collect();
    assert!(calls.len() >= 4);
    for call in calls {
        if call.starts_with("serve") {
            #[cfg(feature = "serve")]
            assert!(first_line(&folder, call).contains("http://127.0.0.1:"));
        } else if let Some((call, file)) = call.split_once(" > ") {
            folder.write(file, folder.ok(call));
        } else {
            folder.ok(call);
        }
    }
    assert!(folder.bytes("example.gif").starts_with(b"GIF89a"));
}

/// For a command that runs until it is stopped.
#[cfg(feature = "serve")]
fn first_line(folder: &Folder, call: &str) -> String {
    use std::io::{BufRead, BufReader};

    let mut child = folder.command(call).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next();
    child.kill().and_then(|()| child.wait()).unwrap();
    line.unwrap().unwrap()
}
