//! From wikitext to an animation: `cargo run --example animate > example.gif`

use rocketchess::{Animation, Style, board::Side, notation::Game, rules::Position, wiki};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let page = include_str!("start.wiki");
    let template = wiki::templates(page).next().ok_or("no diagram")??;
    let start = Position::from_diagram(template.diagram(), &"rocket".parse()?, Side::White)?;
    let mut game = Game::new(start);
    game.play("1. e4 d5 2. Nc3 Bf5 3. exf5 f6 4. f4")?;
    Ok(Animation::new(&game, &Style::default())?.write_gif(std::io::stdout())?)
}
