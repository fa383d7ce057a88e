#![no_main]

use rocketchess::notation::pgn;
use rocketchess::{Animation, Style};
use rocketchess_fuzz::{accepted, check_pgn_reads_back};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    for record in pgn::records(&text).filter_map(|found| accepted(found, &text)) {
        let Some((game, _)) = accepted(record.game(None, Some(1)), &text) else {
            continue;
        };
        check_pgn_reads_back(&game);
        if let Ok(animation) = Animation::new(&game, &Style::default()) {
            assert_eq!(animation.frames().count(), animation.frame_count());
        }
    }
});
