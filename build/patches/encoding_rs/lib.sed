# What variant.sed cuts off is then unused.
1i\
#![allow(dead_code)]
