//! A claimed answer is shown only where it is unmistakable.

use super::{BLIZZARD, ESCAPE, random_case, solve};
use fastrand::Rng;

/// With `@` for a case, and `-` for one without a claim.
fn claims(text: &str) -> String {
    let cases = solve(&text.replace('@', &format!("{ESCAPE}\n"))).unwrap().listings();
    let claims = cases.into_iter().map(|case| case.claim.map_or("-".into(), |claim| claim.answer));
    claims.collect::<Vec<_>>().join(" ")
}

#[test]
fn an_answer_is_found_below_its_case() {
    let answers = [
        "→ 9",
        "```\n예제 출력 1 복사\n```\n9",
        "**정답**: 9",
        "답은 9입니다.",
        "The answer is 9.",
        "I got 8, but expected 9",
        "출력: 6\n정답: 9",
        "내 출력\n6\n예상 출력\n9",
        "이 경우에 틀립니다\n정답: 9",
        "Output: 9\nit goes 1 -> 3",
        "#1 9",
        "이 경우에 틀립니다\n제 출력: 6\n정답: 9",
        "expected 9, got 8",
        "답: 9\n공감\n3",
    ];
    for answer in answers {
        assert_eq!(claims(&format!("@{answer}")), "9", "{answer}");
    }
    for text in ["2\n@@#1 9\n#2 -1", "@@답: 9, -1", "@@출력\n9\n-1", "1)\n@답: 9\n2)\n@답: −1"]
    {
        assert_eq!(claims(text), "9 -1", "{text}");
    }
}

#[test]
fn a_bare_number_is_a_claim_where_one_is_right() {
    let right = solve(ESCAPE).unwrap().output().to_owned();
    assert_eq!(claims(&format!("@\n// {right}\nLRUD")), right);
    for text in [format!("@9\n@{right}"), format!("@@9\n{right}")] {
        assert_eq!(claims(&text), format!("9 {right}"));
    }
}

#[test]
fn other_numbers_are_no_claim() {
    let others = [
        "내 출력: 9",
        "9",
        "*/\n// 21611",
        "2\n7",
        "int ans = 11;",
        "'''\nanswer = 0",
        "공감\n3",
        "예제 출력 1",
        "정답 1\n9",
        "정답은 10번을 넘으니까 -1입니다",
        "답: 1×9 + 2×0 = 9",
        "출력: 7\n그런데 정답은 2가 나와야 해요",
        "제 코드를 돌리면\n출력: 7",
        "정답률 25%",
        "(1, 4) -> (1, 1)",
        "#R.B#\n답: 3",
        "#2 9",
    ];
    for other in others {
        assert_eq!(claims(&format!("@{other}")), "-", "{other}");
    }
    for text in
        ["1\n@2\n@", "1.\n@2.\n@", "#1\n@#2\n@", "답: 5\n@답: 8\n@", "@@#1 9", "@@답: 1 2 3"]
    {
        assert_eq!(claims(text), "- -", "{text}");
    }
}

#[test]
fn no_claim_differs_where_our_answer_is_in_the_prose_around_its_case() {
    const WRONG: [&str; 4] = ["출력: W", "answer: W", "#1 W", "예제 출력\nW"];
    const RIGHT: [&str; 7] = [
        "실제 정답: N",
        "answer = N",
        "답-N",
        "손으로 풀면 N번이면 됩니다",
        "The judge wants N, I think.",
        "Example\n\nN",
        "반례 정답 N",
    ];
    let mut rng = Rng::with_seed(8);
    for _ in 0..2000 {
        let case = random_case(&mut rng);
        let ours: i32 = solve(&case).unwrap().output().parse().unwrap();
        let wrong = rng.choice(WRONG).unwrap().replace('W', &(ours + 100).to_string());
        let right = rng.choice(RIGHT).unwrap().replace('N', &ours.to_string());
        let differs = |text: &str| {
            solve(text).unwrap().listings()[0].claim.as_ref().is_some_and(|claim| !claim.agrees)
        };
        assert!(differs(&format!("{case}{wrong}")), "{case}{wrong}");
        let far = "\nsome words\n".repeat(rng.usize(..9));
        for text in [
            format!("{right}\n{far}{case}{wrong}"),
            format!("{case}{right}\n{wrong}"),
            format!("{case}{wrong}\n{far}{right}"),
        ] {
            assert!(!differs(&text), "{text}");
        }
    }
    assert_eq!(claims("@@@출력: 7, 8, 9\n전부 2가 맞는데요"), "- - -");
}

#[test]
fn the_number_of_a_case_is_not_our_answer() {
    assert_eq!(solve(ESCAPE).unwrap().output(), "2");
    for text in
        ["@#1 8\n@#2 9", "Case 1\n@답: 8\nCase 2\n@답: 9", "@예제 출력 1\n답: 8\n@예제 출력 2\n9"]
    {
        assert_eq!(claims(text), "8 9", "{text}");
    }
}

#[test]
fn a_claim_tells_its_line_and_the_variant_that_it_fits() {
    let told = |text: String| {
        let claim = solve(&text).unwrap().overview().cases.remove(0).claim.unwrap();
        (claim.line, claim.agrees, claim.variant.map(|variant| variant.id))
    };
    let right = solve(BLIZZARD).unwrap().output().to_owned();
    assert_eq!(told(format!("{BLIZZARD}\n\nOutput\n{right}")), (9, true, None));
    assert_eq!(told(format!("{BLIZZARD}\n답: 999")), (7, false, None));
    assert_eq!(
        told("3 1\n0 0 0\n1 0 0\n2 3 0\n2 1\n답: 1".into()),
        (6, false, Some("tower-defense"))
    );
    assert_eq!(told("3\n4\n9 2 3\n8 1 4\n7 6 5\n2 3".into()), (6, true, None));
}
