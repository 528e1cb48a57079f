/** The sentence for each fault. It follows the number of the line, which is its subject. */

import { computed } from "@preact/signals";
import { language } from "../base/settings.ts";
import type { Fault } from "./runner/types.ts";

function en(fault: Fault): string {
  const luck = "A judge may forgive it, or may not.";
  switch (fault.kind) {
    case "index": {
      const { access, index, container, length } = fault;
      const whole = `${container === "array" ? "an" : "a"} ${container}`;
      const size = length === undefined ? ", which is out of its bounds" : ` of ${length}`;
      return `${access} index ${index} of ${whole}${size}. ${luck}`;
    }
    case "empty":
      return `asks an empty ${fault.container === "deque" ? "queue, stack or deque" : fault.container} for an item. ${luck}`;
    case "unset":
      return fault.name
        ? `uses ${fault.name} before it has a value. ${luck}`
        : `The result depends on a local array or variable that is read before it has a value. Only globals start at 0. ${luck}`;
    case "order":
      return `changes ${fault.name} and uses it again, in an order that each compiler chooses for itself.`;
    case "no-return":
      return `belongs to a function that ends without returning its value. Add a return, or make it void. ${luck}`;
    case "loop":
      return "begins the loop that was still running when the time ran out.";
    case "busy":
      return "was running when the time ran out.";
    case "recursion":
      return "calls thousands deep, even on this small input: the recursion does not end.";
    case "memory":
      return "runs out of memory, even on this small input: something grows without end.";
    case "crash":
      return "is where the program stopped.";
  }
}

const KO_ACCESS = { reads: "읽습니다", writes: "값을 씁니다", uses: "사용합니다" };

function ko(fault: Fault): string {
  const luck = "채점 서버에서는 운 좋게 통과할 수도 있습니다.";
  switch (fault.kind) {
    case "index": {
      const { access, index, container, length } = fault;
      const whole = container === "array" ? "배열" : container;
      const size =
        length === undefined ? `${whole}의 범위를 벗어난` : `크기가 ${length}인 ${whole}의`;
      return `${size} ${index}번 인덱스${access === "writes" ? "에" : "를"} ${KO_ACCESS[access]}. ${luck}`;
    }
    case "empty":
      return `비어 있는 ${fault.container === "deque" ? "큐(또는 스택, 덱)" : fault.container}의 원소에 접근합니다. ${luck}`;
    case "unset":
      return fault.name
        ? `초기화하지 않은 변수 ${fault.name}의 값을 사용합니다. ${luck}`
        : `초기화하지 않은 지역 배열이나 변수의 쓰레기 값에 따라 결과가 달라집니다. 0으로 시작하는 것은 전역 변수뿐입니다. ${luck}`;
    case "order":
      return `한 식 안에서 ${fault.name}의 값을 바꾸고 또 사용합니다. 그 순서는 컴파일러마다 다릅니다.`;
    case "no-return":
      return `함수가 값을 반환하지 않고 끝납니다. return을 넣거나 반환형을 void로 바꾸세요. ${luck}`;
    case "loop":
      return "시간이 다 될 때까지 이 반복문을 빠져나오지 못했습니다.";
    case "busy":
      return "시간이 다 되었을 때 이 줄을 실행하고 있었습니다.";
    case "recursion":
      return "작은 입력인데도 호출이 수천 번 쌓입니다. 재귀가 끝나지 않습니다.";
    case "memory":
      return "작은 입력인데도 메모리가 바닥납니다. 무언가 끝없이 커지고 있습니다.";
    case "crash":
      return "여기서 프로그램이 멈췄습니다.";
  }
}

export const faultWords = computed(() => (language.value === "ko" ? ko : en));
