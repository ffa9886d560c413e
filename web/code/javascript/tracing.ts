// Rewrites the learner's functions so that they report to a Recorder named `$trace`.

import type { AnyNode, MemberExpression } from "acorn";
import MagicString from "magic-string";
import { boundNames, implicitGlobals, visibleNames } from "./scope.ts";
import { type FunctionNode, isFunction, memberName, parseLoosely, walk, wrap } from "./syntax.ts";

/** Returns the code with the recorder's calls. A callback with a block body is stepped as a part of its caller. */
export function addEvents(code: string): string {
  const program = parseLoosely(code);
  const text = new MagicString(code);
  const implicit = implicitGlobals(program);
  const hidden = demoGlobals(program);

  /** Returns the first arguments of a recorder's method: the line, and a getter for each variable in scope. */
  function place(line: number | undefined, scopes: AnyNode[]): string {
    const locals = visibleNames(scopes.slice(0, -1));
    const globals = [...visibleNames([program]), ...implicit].filter((name) => !hidden.has(name));
    const names = new Set(["this", ...globals, ...locals]);
    return `${line},{${[...names].map((name) => `${name}:()=>${name}`)}}`;
  }

  function traceFunction(node: FunctionNode, ancestors: AnyNode[]): void {
    const name = nameOf(node, ancestors[0]);
    const { body } = node;
    const at = (line: number | undefined) => place(line, [node, ...ancestors]);
    const start = at(node.loc?.start.line);
    if (!name) {
      if (body.type === "BlockStatement") text.appendLeft(body.start + 1, `$trace.line(${start});`);
      return;
    }
    const enter = `$trace.enter(${start},${JSON.stringify(name)},[${node.params.flatMap(boundNames)}])`;
    if (body.type === "BlockStatement") {
      const end = place(body.loc?.end.line, [body, node, ...ancestors]);
      text.appendLeft(body.start + 1, `${enter};try{`);
      text.prependRight(body.end - 1, `;$trace.returns(${end},"fall")}finally{$trace.leave()}`);
    } else {
      wrap(text, body, `(${enter},$trace.within(()=>$trace.returns(${at(body.loc?.start.line)},"return",(`, "))))");
    }
  }

  /** Reports each operand as it is evaluated, and then the condition with its text around those. */
  function traceTest(test: AnyNode, ancestors: AnyNode[]): void {
    const parts: string[] = [];
    const cut = (from: number, to: number) => parts.push(code.slice(from, to).replace(/\s+/g, " "));
    let at = test.start;
    for (const operand of operandsOf(test)) {
      cut(at, operand.start);
      wrap(text, operand, `$trace.operand(${parts.length},(`, "))");
      cut(operand.start, operand.end);
      at = operand.end;
    }
    cut(at, test.end);
    wrap(text, test, `$trace.test(${place(test.loc?.start.line, ancestors)},${JSON.stringify(parts)},(`, "))");
  }

  /** Reports a read of an entry or a property, which gives `undefined` and no error if a list lacks it. */
  function traceRead(node: MemberExpression, parent: AnyNode | undefined): void {
    const source = ({ start, end }: AnyNode) => code.slice(start, end).replace(/\s+/g, " ");
    const list = source(node.object);
    const isWritten = parent?.type === "AssignmentExpression" && parent.operator === "=" && parent.left === node;
    if (isWritten || !/^(this\.)?\w+$/.test(list) || node.object.type === "Super") return;
    const given = `${node.loc?.start.line},${JSON.stringify(source(node))},${JSON.stringify(list)}`;
    const property = memberName(node);
    // A call of a method that does not exist throws by itself.
    const mayBeCalled = parent?.type === "MemberExpression" || (parent && "callee" in parent && parent.callee === node);
    if (node.computed) wrap(text, node.property, `$trace.index(${given},${list},(`, "))");
    else if (property && !mayBeCalled) wrap(text, node.object, ` $trace.property(${given},"${property}",`, ")");
  }

  function traceStatement(node: AnyNode, ancestors: AnyNode[], inCallback: boolean): void {
    const line = node.loc?.start.line;
    const outside = () => place(line, ancestors);
    const turn = () => `{$trace.line(${place(line, [node, ...ancestors])});`;
    switch (node.type) {
      case "ExpressionStatement":
        if (!node.directive) wrap(text, node, "{", `;$trace.line(${outside()})}`);
        break;
      case "VariableDeclaration":
        if (isLoopHead(node, ancestors[0]) || node.declarations.every(({ init }) => init && isFunction(init))) break;
        if (node.kind === "var") wrap(text, node, "{", `;$trace.line(${outside()})}`);
        else text.appendLeft(node.end, `;$trace.line(${outside()});`);
        break;
      case "BreakStatement":
      case "ContinueStatement":
        wrap(text, node, `{$trace.line(${outside()});`, "}");
        break;
      case "ReturnStatement": {
        const hook = `$trace.returns(${outside()},"${inCallback ? "callback" : "return"}"`;
        if (node.argument) wrap(text, node.argument, ` ${hook},(`, "))");
        else wrap(text, node, `{${hook});`, "}");
        break;
      }
      case "IfStatement":
      case "WhileStatement":
      case "DoWhileStatement":
        traceTest(node.test, ancestors);
        break;
      case "SwitchStatement":
        wrap(text, node.discriminant, `$trace.line(${outside()},(`, "))");
        break;
      case "ForStatement":
        if (node.test) wrap(text, node.test, "(", `)||$trace.end(${outside()})`);
        wrap(text, node.body, turn(), "}");
        break;
      case "ForInStatement":
        text.update(node.left.end, node.right.start, code.slice(node.left.end, node.right.start).replace("in", "of"));
        wrap(text, node.right, ` $trace.turns(${outside()},Object.keys(`, "))");
        wrap(text, node.body, turn(), "}");
        break;
      case "ForOfStatement":
        wrap(text, node.right, ` $trace.turns(${outside()},(`, "))");
        wrap(text, node.body, turn(), "}");
        break;
    }
  }

  walk(program, (node, ancestors) => {
    const owner = isFunction(node) ? node : ancestors.find(isFunction);
    if (!owner || owner.generator) return;
    if (owner === node) traceFunction(owner, ancestors);
    else if (node.type === "MemberExpression") traceRead(node, ancestors[0]);
    else traceStatement(node, ancestors, !nameOf(owner, ancestors[ancestors.indexOf(owner) + 1]));
  });
  return text.toString();
}

/** Returns, from left to right, what a condition compares or tests, but for constants. */
function operandsOf(node: AnyNode): AnyNode[] {
  const compares = node.type === "BinaryExpression" && /^([<>]=?|[=!]==?)$/.test(node.operator);
  if (compares || node.type === "LogicalExpression") return [node.left, node.right].flatMap(operandsOf);
  if (node.type === "UnaryExpression" && node.operator === "!") return operandsOf(node.argument);
  return node.type === "Literal" ? [] : [node];
}

/** Returns the top-level names that no function mentions. */
function demoGlobals(program: AnyNode): Set<string> {
  const names = new Set([...visibleNames([program]), ...implicitGlobals(program)]);
  walk(program, (node, ancestors) => {
    if (node.type === "Identifier" && ancestors.some(isFunction)) names.delete(node.name);
  });
  return names;
}

function isLoopHead(node: AnyNode, parent: AnyNode | undefined): boolean {
  if (parent?.type === "ForStatement") return parent.init === node;
  return (parent?.type === "ForInStatement" || parent?.type === "ForOfStatement") && parent.left === node;
}

/** Returns the name by which the code knows a function, or nothing for a callback. */
function nameOf(node: FunctionNode, parent: AnyNode | undefined): string | undefined {
  if (node.id) return node.id.name;
  switch (parent?.type) {
    case "VariableDeclarator":
      return lastName(parent.id);
    case "AssignmentExpression":
      return lastName(parent.left);
    case "Property":
    case "PropertyDefinition":
    case "MethodDefinition":
      return lastName(parent.key);
    default:
      return undefined;
  }
}

function lastName(node: AnyNode): string {
  if (node.type === "MemberExpression") return lastName(node.property);
  const isNamed = node.type === "Identifier" || node.type === "PrivateIdentifier";
  return isNamed && node.name !== "exports" && node.name !== "default" ? node.name : "solution";
}
