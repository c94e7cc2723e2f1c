//! Pearson's test of counts that should be even.

/// Passes within four standard deviations of the statistic's mean, so too even a spread fails too.
pub fn assert_chi_square(what: &str, cells: &[u32]) {
    let expected = f64::from(cells.iter().sum::<u32>()) / cells.len() as f64;
    let statistic: f64 =
        cells.iter().map(|&seen| (f64::from(seen) - expected).powi(2) / expected).sum();
    let freedom = (cells.len() - 1) as f64;
    assert!((statistic - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{what}: {statistic}");
}
