package mend

// A Rule is one way to change code.
//
// To add one:
//
//  1. Name it in the list below. Its place there is its rank.
//  2. Propose it from editExpression or editStatement, written with the language's Spelling. A swap of operators
//     goes into swapOperator, and an edit for one language's trap into language.go.
//  3. Add a solution that it mends to app/grade/testdata/wrong; the README in testdata has the format.
//     BenchmarkReasonShares in app/grade counts how often each rule gives the change.
type Rule uint8

// The rules, by rank. Of the edits that work, the one whose rule comes first is offered, and of
// those the first in the code. So a rule that often works only by accident stands near the end.
const (
	SwapStrictness Rule = iota // i >= far → i > far
	AllowOvershoot             // far == last → far >= last
	SwapExtreme                // min(a, b) → max(a, b)
	SpellTruth                 // true → True
	CompareInstead             // if (far = 0) → if (far == 0)
	AddIndex                   // nums[i] → i + nums[i]
	KeepTrue                   // ok[i] = x → ok[i] = ok[i] or x
	KeepBest                   // far = x → far = max(far, x)
	ReturnResult               // go(0) → return go(0)
	ReturnIfTrue               // return go(j) → if go(j): return True
	UseInfinity                // best = 999 → best = float('inf')
	RenumberBound              // i < n - 2 → i < n - 1
	ShiftLastIndex             // last = len(nums) → last = len(nums) - 1

	SwapOperator      // a < b → a > b, or → and, - → +, += → =, break → continue
	ShiftBound        // range(n) → range(n + 1)
	DropNumber        // i + 1 → i
	AddPosition       // jump → i + jump, where jump holds nums[i]
	CompareLandings   // nums[j] > nums[best] → j + nums[j] > best + nums[best]
	Respell           // lenght → length, go(0) → self.go(0)
	Undeclare         // let goal = i → goal = i
	UseLastEntry      // best[-1] → best[best.length - 1]
	AddInsteadOfStep  // f(count++) → f(count + 1)
	ReturnAfterLoop   // the "else: return False" at the end of a loop moves after the loop
	ContinueInstead   // return False → continue
	ShareVariable     // adds "nonlocal found"
	PopFront          // todo.pop() → todo.pop(0), or todo.popleft()
	FillNewArray      // new Array(n) → new Array(n).fill(Infinity)
	StartEmpty        // make([]int, n) → make([]int, 0, n)
	DeclareIndex      // for (i = 0; …) → for (let i = 0; …)
	CountInsteadOfIn  // for (const i in nums) → for (let i = 0; i < nums.length; i++)
	SwapIndexAndValue // for _, i := range nums → for i := range nums
	UnwrapCallback    // nums.forEach((x, i) => {…}) → for (const [i, x] of nums.entries()) {…}
	Renumber          // best[i - 2] → best[i - 1], far + 1 < n → far < n
	Negate            // if dead[t] → if not dead[t]
	SwapVariable      // i → j
	FlipTruth         // True → False; this often only makes up for a wrong test elsewhere

	ZeroToInfinity  // best = [0] * n → best = [float('inf')] * n
	Shift           // best[i] → best[i + 1]
	AddInsideMax    // max(a, b) + i → max(a, b + i)
	SwapSides       // far = end → end = far
	RequireEntry    // if j + nums[j] >= i → if ok[j] and j + nums[j] >= i
	SetFirstEntry   // adds "ok[0] = True" after the table is made
	AddLastReturn   // adds "return False" at the end of a function
	StartAtOne      // range(n) → range(1, n)
	AddDefault      // min(a) → min(a, default=float('inf'))
	AllowAssignment // const last → let last
	MoveOut         // the last statement of a block moves after the block
	MoveExitOut     // the same, for a statement that leaves a loop
	Hoist           // the "far = 0" at the start of a loop moves before the loop
	ShiftZero       // i = 0 → i = 1; a start from 0 is seldom the slip
	SwapList        // nums[j] → best[j]

	Remove         // deletes a short statement that leaves no loop
	SwapStatements // two neighbours change places
	AddUpdate      // adds "end = far" for a variable that never changes
	StopAtLength   // adds "if j >= len(nums): break"
	Reverse        // a loop runs the other way
	StopBeyond     // adds "if i > far: return False"

	AnswerOneCell   // adds "if len(nums) == 1: return True"
	DisableZeroTest // nums[i] == 0 → nums[i] == -1; this only confirms a mistake, and is never offered

	RuleCount // the number of rules
)

// KeepsLooping reports whether the rule lets a loop go on that was left too early, so that the code does more work.
func (r Rule) KeepsLooping() bool {
	return r == ReturnIfTrue || r == ContinueInstead || r == ReturnAfterLoop || r == MoveExitOut
}
