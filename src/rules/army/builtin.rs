//! The armies that come with the crate. Each file is read when it is first needed.

use std::sync::{Arc, OnceLock};

use super::Army;

pub(in crate::rules) struct Builtin {
    pub name: &'static str,
    /// What other programs call it, in lower case and with only letters and digits.
    pub aliases: &'static [&'static str],
    source: &'static str,
    army: OnceLock<Arc<Army>>,
}

macro_rules! builtin {
    ($name:literal $(, $alias:literal)*) => {
        Builtin {
            name: $name,
            aliases: &[$($alias),*],
            source: include_str!(concat!("../../../assets/armies/", $name, ".toml")),
            army: OnceLock::new(),
        }
    };
}

/// The default army comes first.
pub(in crate::rules) static ARMIES: [Builtin; 11] = [
    builtin!(
        "chess",
        "standard",
        "fromposition",
        "normal",
        "regular",
        "orthodox",
        "classical"
    ),
    builtin!("strong"),
    builtin!("strong-maharaja", "strongmaharajah"),
    builtin!("capablanca", "capablancas"),
    builtin!("capablanca-random", "caparandom", "capablanca960"),
    builtin!("embassy"),
    builtin!("janus"),
    builtin!("modern"),
    builtin!("grand"),
    builtin!("seirawan", "schess"),
    builtin!("sepoys", "maharajah", "maharajahandthesepoys"),
];

impl Builtin {
    pub fn army(&self) -> &Arc<Army> {
        self.army.get_or_init(|| {
            Arc::new(Army::from_toml(self.source).expect("the tests load every built-in army"))
        })
    }
}

impl Army {
    /// Every built-in army. Each is read as the iterator reaches it.
    pub(crate) fn builtin() -> impl Iterator<Item = &'static Self> {
        ARMIES.iter().map(|builtin| &**builtin.army())
    }
}
