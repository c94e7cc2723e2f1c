# Cargo hushes only the crates that it has fetched itself.
1i\
#![allow(warnings, dangerous_implicit_autorefs)]
# macroquad catches up with any jump of this clock, so it must be one that never jumps.
/let time = SystemTime::now()/,/unwrap_or_else/c\
        static START: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();\
        let time = START.get_or_init(std::time::Instant::now).elapsed();
