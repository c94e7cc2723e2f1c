# The game asks only for UTF-8 and UTF-16, yet these arms would link 120 KB of East Asian tables.
/VariantDecoder::SingleByte/b
/VariantDecoder::Utf/b
s/(ref mut v) => v\.decode_to_utf8_raw(src, dst, last),/(_) => unreachable!(),/
