#![no_main]

use rocketchess::board::Side;
use rocketchess::rules::Position;
use rocketchess::wiki;
use rocketchess_fuzz::{accepted, check_message, draw, wander};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wiki::Export::new(bytes).for_each(drop);
    let text = String::from_utf8_lossy(bytes);
    for template in wiki::templates(&text).filter_map(|found| accepted(found, &text)) {
        assert!(text.get(template.span()).is_some());
        for warning in template.warnings() {
            check_message(warning, &text);
        }
        draw(template.diagram());
        let variant = "stun".parse().unwrap();
        if let Ok(position) = Position::from_diagram(template.diagram(), &variant, Side::White) {
            wander(position, bytes.len());
        }
    }
});
