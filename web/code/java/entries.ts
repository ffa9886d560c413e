// Finds the methods that could be the solution.

import type { Entry } from "../javascript/program.ts";
import { FaultError } from "../shared/fault.ts";
import { callAt, type Unit } from "./body.ts";
import { type Class, isEnum, isInterface, parameterNodes } from "./classes.ts";
import { constructorsOf, methodId, parameterName, typeNode } from "./declarations.ts";
import { raise } from "./runtime/exceptions.ts";
import { boxInt } from "./runtime/objects.ts";
import { Sequence } from "./runtime/sequence.ts";
import { definition, hasModifier, type Node } from "./tree.ts";

export interface Solution extends Omit<Entry, "call"> {
  /** That of a function which takes the array and its length. */
  code: string;
}

const toBoxes = (nums: number[]) => nums.map(boxInt);
const toList = (nums: number[]) => new Sequence("ArrayList", toBoxes(nums));

/** What the array becomes for each type that a method may take it as. */
const adapters = new Map<string, (nums: number[]) => unknown>([
  ["int[]", (nums) => nums],
  ["int...", (nums) => nums],
  ["long[]", (nums) => nums.map(BigInt)],
  ["Integer[]", toBoxes],
  ["List<Integer>", toList],
  ["ArrayList<Integer>", toList],
]);

/** Returns the methods of a class that return something for an array, perhaps with an int after it. */
export function solutionsIn(unit: Unit, owner: Class): Solution[] {
  return owner.members.flatMap((member) => {
    if (member.kind !== "MethodDeclaration" || typeNode(member).kind === "void") return [];
    const parameters = parameterNodes(member);
    const [first = "", ...others] = parameters.map(writtenType);
    const adapter = adapters.get(first);
    if (!adapter || !/^(int)?$/.test(`${others}`) || isInterface(owner)) return [];
    const name = definition(member);
    const args = [`${unit.link(adapter)}(nums)`, ...others.map(() => "length")];
    if (!hasModifier(member, "static")) args.push(newInstance(unit, owner, name));
    return {
      name: name.text,
      owner: owner.name,
      line: name.line,
      parameters: parameters.map((parameter) => parameterName(parameter).text),
      obstacle: hasModifier(member, "private") ? "private" : "",
      code: `(nums,length)=>${callAt(name, methodId({ owner, member }), ...args)}`,
    };
  });
}

function writtenType(parameter: Node): string {
  const dots = parameter.kind === "SpreadParameter" ? "..." : "";
  const brackets = parameter.text.endsWith("]") ? "[]" : "";
  return typeNode(parameter).text.replace(/\s/g, "") + dots + brackets;
}

/** Returns the code that makes an object as a judge does, with no arguments. */
function newInstance(unit: Unit, owner: Class, place: Node): string {
  const member = constructorsOf(owner).find((node) => parameterNodes(node).length === 0);
  if (!member || isEnum(owner)) {
    const refusal = new FaultError("unsupported", `${owner.name}, which new cannot make without arguments`, place.line);
    return `${unit.link(raise)}(${unit.link(refusal)})`;
  }
  const outer = owner.isInner && owner.outer ? newInstance(unit, owner.outer, place) : "null";
  return `${methodId({ owner, member })}(${owner.id}_new(${outer}))`;
}
