package draft

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/trace"
)

// Languages returns the languages that can be checked, those that run here first.
func Languages() []trace.Language {
	return []trace.Language{trace.Python, trace.JavaScript, trace.TypeScript, trace.Java, trace.Cpp, trace.Go}
}

// Starter returns an empty function for a problem.
func Starter(p *problem.Problem, l trace.Language) string {
	template := [...]string{
		trace.Python:     "class Solution:\n    def NAME(self, nums: List[int]) -> TYPE:\n        pass\n",
		trace.JavaScript: "function NAME(nums) {\n    // return WHAT\n}\n",
		trace.TypeScript: "function NAME(nums: number[]): TYPE {\n    // return WHAT\n}\n",
		trace.Java:       "class Solution {\n    public TYPE NAME(int[] nums) {\n        // return WHAT\n    }\n}\n",
		trace.Cpp: "class Solution {\npublic:\n" +
			"    TYPE NAME(vector<int>& nums) {\n        // return WHAT\n    }\n};\n",
		trace.Go: "func NAME(nums []int) TYPE {\n\t// return WHAT\n}\n",
	}[l]
	return strings.NewReplacer("NAME", p.Functions[0], "TYPE", p.AnswerType(l), "WHAT", p.Returns).Replace(template)
}

// IsStarter reports whether the draft is an empty function that the user has not touched.
func (d Draft) IsStarter() bool {
	return slices.ContainsFunc(problem.All(), func(p *problem.Problem) bool { return d.Code == Starter(p, d.Language) })
}

// Listing returns an approach's code. That in TypeScript is the JavaScript with
// its function's types.
func Listing(approachID string, l trace.Language) string {
	code := listing.For(approachID, l.Listed()).Text()
	if l != trace.TypeScript {
		return code
	}
	return strings.NewReplacer(
		"canJump(nums)", "canJump(nums: number[]): boolean",
		"jump(nums)", "jump(nums: number[]): number",
		"reach(i) {", "reach(i: number): boolean {",
	).Replace(code)
}

// BuiltIn reports whether the code is one of the app's own texts, unchanged.
func BuiltIn(code string, l trace.Language) bool {
	var texts []string
	for _, a := range lesson.All() {
		texts = append(texts, Listing(a.ID, l))
	}
	for _, p := range problem.All() {
		texts = append(texts, Starter(p, l))
		for _, m := range p.Mistakes {
			texts = append(texts, m.Code(l.Listed(), mistake.Faulty))
		}
	}
	return slices.Contains(texts, code)
}
