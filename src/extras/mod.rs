//! The rest of the box: legend, rules, box, answers, preview, and the patterned back.

crate::base::choice! {
    Extra {
        Legend = "legend",
        Rules = "rules",
        Box = "box",
        Answers = "answers",
        Preview = "preview",
    }
}
