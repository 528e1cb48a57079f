//! A search in sentences.

use super::searches::Ending;
use super::tree::{Mark, Tree};
use crate::base::words::{Count, Words, fixed};
use crate::puzzle::Case;
use crate::puzzle::options::Strategy;
use crate::puzzles::escape::rules::search::{NO_LIMIT, letters};
use crate::puzzles::escape::variants::POSSIBLE;
use crate::puzzles::escape::{Escape, TILT_LIMIT};
use crate::words;

pub fn caption(tree: &Tree, index: usize, strategy: Strategy) -> Words {
    let node = tree.nodes[index];
    let (way, depth) = (letters(&tree.tilts_to(index)), node.depth as usize);
    let tilts = Count(depth, "tilt");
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
        )
        .then(prospect(depth, tree.best_before(index))),
        (Mark::Seen, _) => words!(
            "{way} reaches a position already visited, so it is left out of the queue.",
            "{way}: 이미 방문한 상태라서 큐에 넣지 않습니다."
        ),
        (Mark::Lost | Mark::Wrong, _) => words!(
            "{way} drops blue, so this one line is lost.",
            "{way}: 파란 구슬이 빠지니 이 경로만 버립니다."
        ),
        (Mark::Won, Strategy::Breadth) => {
            words!("{way} wins in {tilts}.", "{way}: {depth}번 만에 성공합니다.")
        }
        (Mark::Won, Strategy::Depth) => words!(
            "{way} wins in {tilts}, the best so far. From now on, only shorter lines are tried.",
            "{way}: {depth}번 만에 성공합니다. 지금까지의 최소이니 이제부터는 더 짧은 경로만 봅니다."
        ),
    }
}

/// Whether a depth-first search goes on from a position this deep.
fn prospect(depth: usize, best: Option<usize>) -> Words {
    match best {
        None if depth >= TILT_LIMIT => fixed(
            "That is as deep as it goes, so the new call returns at once.",
            "더 깊이 가지 않으므로 새 호출은 바로 돌아옵니다.",
        ),
        Some(best) if depth + 1 >= best => words!(
            "One more cannot beat the best, {best}, so the new call returns at once.",
            "한 번 더 기울여도 최소 기록인 {best}번보다 적을 수 없으니 새 호출은 바로 돌아옵니다."
        ),
        _ => fixed("Go deeper.", "더 깊이 들어갑니다."),
    }
}

/// Why the breadth-first search stopped, and the answer.
pub fn breadth_conclusion(case: &Escape, ending: Ending) -> Words {
    let reason = match ending {
        Ending::Won => fixed(
            "All shorter lines came first, so the search stops.",
            "더 짧은 경로는 모두 보았으니 탐색을 끝냅니다.",
        ),
        Ending::AtLimit => fixed(
            "The next position out of the queue has depth 10, so the search stops: no line of up to 10 tilts wins.",
            "큐에서 다음으로 꺼낸 상태는 depth가 10이라서 탐색을 끝냅니다. 10번 안에 성공하는 경로는 없습니다.",
        ),
        Ending::QueueEmpty => fixed(
            "The queue is empty, and nothing has won.",
            "성공하지 못한 채 큐가 비어 탐색을 끝냅니다.",
        ),
        Ending::NotKept => {
            fixed("The rest of the search is not shown.", "이후의 탐색은 생략합니다.")
        }
    };
    reason.then(answer(case))
}

/// Why the depth-first search stopped, and the answer if it can tell.
pub fn depth_conclusion(case: &Escape, tree: &Tree) -> Words {
    if tree.best_before(tree.nodes.len()).is_some() {
        let reason = fixed(
            "No line that could beat the best is left.",
            "더 짧을 수 있는 경로가 남지 않아 탐색을 끝냅니다.",
        );
        return reason.then(answer(case));
    }
    let reason = fixed("No line of up to 10 tilts wins.", "10번 안에 성공하는 경로는 없습니다.");
    if case.limit() != NO_LIMIT {
        return reason.then(answer(case));
    }
    let output = case.output();
    reason.then(words!(
        "This problem allows more, so this search cannot tell its answer. BFS gives {output}.",
        "이 문제는 횟수 제한이 없어서 이 탐색으로는 답을 알 수 없습니다. BFS로 구한 답은 {output}입니다."
    ))
}

fn answer(case: &Escape) -> Words {
    let output = case.output();
    match output.split_once('\n') {
        Some((count, way)) => words!(
            "The answer is {count}, with the tilts {way}.",
            "답은 {count}, 경로는 {way}입니다."
        ),
        None if case.variant == POSSIBLE => words!(
            "This problem asks only whether you can win, so the answer is {output}.",
            "이 문제는 성공할 수 있는지만 물으므로 답은 {output}입니다."
        ),
        None => words!("The answer is {output}.", "답은 {output}입니다."),
    }
}
