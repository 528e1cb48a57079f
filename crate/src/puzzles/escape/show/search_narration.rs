//! A search in sentences.

use super::searches::MOST_STEPS;
use super::tree::{Mark, Node, Tree};
use crate::base::words::{Count, Words, fixed};
use crate::puzzle::Case;
use crate::puzzle::options::Strategy;
use crate::puzzles::escape::Escape;
use crate::puzzles::escape::rules::search::letters;
use crate::words;

pub fn caption(tree: &Tree, index: usize, strategy: Strategy, conclusion: &Words) -> Words {
    let node = tree.nodes[index];
    let (way, depth) = (letters(&tree.tilts_to(index)), node.depth as usize);
    let tilts = Count(depth, "tilt");
    if index + 1 == tree.nodes.len() {
        let Words { en, ko } = node.mark.words();
        let last = match node.mark {
            Mark::Won => words!("{way} wins in {tilts}.", "{way}: {depth}번 만에 성공합니다."),
            _ => words!("{way}: {en}.", "{way}: {ko}."),
        };
        return last.then(conclusion.clone());
    }
    match (node.mark, strategy) {
        (_, Strategy::Breadth) if index == 0 => fixed(
            "The queue holds the start. Each position taken from it is tilted four ways.",
            "큐에 시작 상태를 넣습니다. 하나씩 꺼내 네 방향으로 기울여 봅니다.",
        ),
        (_, Strategy::Depth) if index == 0 => fixed(
            "Each line is followed for up to 10 tilts, turning at every tilt, and nothing is remembered.",
            "방문 배열 없이, 매번 방향을 꺾으며 한 경로를 10번까지 따라가 봅니다.",
        ),
        (Mark::New, Strategy::Breadth) => words!(
            "{way} reaches a new position, which joins the queue.",
            "{way}: 처음 방문하는 상태라서 큐에 넣습니다."
        ),
        (Mark::New, Strategy::Depth) => words!(
            "{way} leaves both marbles on the board after {tilts}.",
            "{way}: {depth}번 기울였고 두 구슬 모두 남아 있습니다."
        ),
        (Mark::Seen, _) => words!(
            "{way} reaches a position already seen, so it is dropped.",
            "{way}: 이미 방문한 상태라서 건너뜁니다."
        ),
        (Mark::Lost | Mark::Wrong, _) => words!(
            "{way} drops blue: this line is lost, and the search goes on.",
            "{way}: 파란 구슬이 빠집니다. 이 경로만 버리고 탐색은 계속합니다."
        ),
        (Mark::Won, _) => words!(
            "{way} wins in {tilts}, but a shorter line may still come.",
            "{way}: {depth}번 만에 성공합니다. 더 짧은 경로가 남아 있을 수 있어 계속 찾습니다."
        ),
    }
}

/// Why the search stopped, and the answer.
pub fn conclusion(case: &Escape, strategy: Strategy, tree: &Tree) -> Words {
    let has_won = tree.nodes.iter().any(|node| node.mark == Mark::Won);
    let is_at_limit = |node: &Node| node.mark == Mark::New && node.depth as usize == case.limit();
    let reason = match strategy {
        Strategy::Breadth if has_won => fixed(
            "All shorter lines came first, so the search stops.",
            "더 짧은 경로는 모두 보았으니 탐색을 끝냅니다.",
        ),
        Strategy::Depth if has_won => fixed(
            "No line that could beat the best is left.",
            "더 짧을 수 있는 경로가 남지 않아 탐색을 끝냅니다.",
        ),
        Strategy::Breadth if tree.nodes.len() >= MOST_STEPS => {
            fixed("The rest of the search is not shown.", "이후의 탐색은 생략합니다.")
        }
        Strategy::Breadth if !tree.nodes.iter().any(is_at_limit) => fixed(
            "The queue is empty, and nothing has won.",
            "성공하지 못한 채 큐가 비어 탐색을 끝냅니다.",
        ),
        _ => fixed(
            "No line of up to 10 tilts wins.",
            "10번 안에 성공하는 경로가 없어 탐색을 끝냅니다.",
        ),
    };
    let output = case.output();
    let answer = output.split_once('\n').map_or(&*output, |(count, _path)| count);
    reason.then(words!("The answer is {answer}.", "답은 {answer}입니다."))
}
