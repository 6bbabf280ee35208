//! Every row of `cases/formulas.tsv`, through `tiltyard calc`.

use super::json;

#[test]
fn every_case_gives_its_value() {
    for row in include_str!("../cases/formulas.tsv").lines().skip(1) {
        let [formula, inputs, value, tolerance, _origin] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}");
        };
        let answer = json(&format!("calc {formula} {inputs}"));
        let error = (answer["value"].as_f64().unwrap() - value.parse::<f64>().unwrap()).abs();
        assert!(error <= tolerance.parse().unwrap(), "{row}\n{answer:#}");

        // The working ends in the answer. It tells a failure by its size, and the value is negative.
        let last = answer["steps"].as_array().unwrap().last().unwrap();
        let sign = if last["rule"] == "failure" { -1.0 } else { 1.0 };
        let worked = sign * last["result"].as_f64().unwrap();
        assert!((worked - answer["value"].as_f64().unwrap()).abs() < 1e-12, "{row}\n{answer:#}");
    }
}
