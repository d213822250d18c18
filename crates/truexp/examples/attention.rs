//! Attention weights under a causal mask: each token sees only those up to itself.

use truexp::fused::softmax_rows_in_place;

const TOKENS: usize = 6;

fn main() {
    let score = |i: usize| {
        let (query, key) = (i / TOKENS, i % TOKENS);
        if key <= query { 2.0 * truexp::cos((query * key) as f32) } else { f32::NEG_INFINITY }
    };
    let mut weights: Vec<f32> = (0..TOKENS * TOKENS).map(score).collect();
    softmax_rows_in_place(&mut weights, TOKENS);

    for (query, row) in weights.chunks(TOKENS).enumerate() {
        println!("{row:.4?}");
        assert!(row[query + 1..].iter().all(|&weight| weight == 0.0));
        assert!((row.iter().sum::<f32>() - 1.0).abs() < 1e-6);
    }
}
