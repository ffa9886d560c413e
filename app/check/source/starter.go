package source

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/trace"
)

// Languages returns the languages that can be checked, those that run here first.
func Languages() []trace.Language {
	return []trace.Language{trace.Python, trace.JavaScript, trace.TypeScript, trace.Java, trace.Cpp, trace.Go}
}

// Starter returns an empty function.
func Starter(l trace.Language) string {
	return [...]string{
		trace.Python:     "class Solution:\n    def canJump(self, nums: List[int]) -> bool:\n        pass\n",
		trace.JavaScript: "function canJump(nums) {\n    // return true or false\n}\n",
		trace.TypeScript: "function canJump(nums: number[]): boolean {\n    // return true or false\n}\n",
		trace.Java:       "class Solution {\n    public boolean canJump(int[] nums) {\n        // return true or false\n    }\n}\n",
		trace.Cpp:        "class Solution {\npublic:\n    bool canJump(vector<int>& nums) {\n        // return true or false\n    }\n};\n",
		trace.Go:         "func canJump(nums []int) bool {\n\t// return true or false\n}\n",
	}[l]
}

// Listing returns an approach's code. That in TypeScript is the JavaScript with
// its function's types.
func Listing(approachID string, l trace.Language) string {
	if l == trace.TypeScript {
		return strings.NewReplacer("canJump(nums)", "canJump(nums: number[]): boolean", "reach(i) {", "reach(i: number): boolean {").
			Replace(Listing(approachID, trace.JavaScript))
	}
	return listing.For(approachID, l).Text()
}

// BuiltIn reports whether the code is one of the app's own texts, unchanged.
func BuiltIn(code string, l trace.Language) bool {
	return code == Starter(l) || slices.ContainsFunc(lesson.All(), func(a *lesson.Lesson) bool { return code == Listing(a.ID, l) })
}
