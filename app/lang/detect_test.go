package lang

import "testing"

func TestDetect(t *testing.T) {
	for code, want := range map[string]string{
		"    def canJump(self, nums):\n        end = 0\n        return (\nend\n)":   "Python",
		"# like function canJump(int[] a)\ncanJump = lambda a: True":                "Python",
		"/** @param {number[]} nums\n def x(): */\nvar canJump = function(nums) {}": "JavaScript",
		"class Solution { canJump(nums) { return a ? b : number } }":                "JavaScript",
		"class Solution { public static canJump(nums: Array<number>) {} }":          "TypeScript",
		"package a.b;\nclass A { static int jump(int nums[]) { boolean f(); } }":    "Java",
		"int jump(int A[], int n) {}":                                               "C++",
		"bool canJump(int* nums, int numsSize) {}":                                  "C++",
		"public class Solution { public bool CanJump(int[] nums) {} }":              "C#",
		"impl Solution { pub fn can_jump(nums: Vec<i32>) -> bool {} }":              "Rust",
		"def can_jump(nums)\n  true\nend":                                           "Ruby",
		"class Solution { func canJump(_ nums: [Int]) -> Bool {} }":                 "Swift",
		"object Solution {\n def canJump(nums: Array[Int]): Boolean = {} }":         "Scala",
		"class Solution { fun canJump(nums: IntArray): Boolean {} }":                "Kotlin",
		"class A {\n public int jump(int[] a) {\n  func(a);\n }\n}":                 "Java",
		"#include <vector>":  "C++",
		"nums = [2,3,1,1,4]": "",
	} {
		guess := Detect(code, nil)
		got := guess.Foreign
		if got == "" && guess.Language != nil {
			got = guess.Language.Name
		}
		if got != want {
			t.Errorf("%q is %q, want %q", code, got, want)
		}
	}
}

func TestTheLanguageInUseStaysUnlessTheCodePlainlyIsAnother(t *testing.T) {
	for _, c := range []struct {
		inUse, want *Language
		code        string
	}{
		{Java, Java, "class Solution { public bool canJump(int[] a) { return Math.Max(a.Length, 1) > 0; } }"},
		{Python, Java, "class Solution { public bool canJump(int nums[]) { return nums.Length > 0; } }"},
		{Java, Java, "boolean canJump(int[] a) { List<int> seen; }"},
		{JavaScript, JavaScript, "const canJump = (a) => {\nfunc(a, 0)\n}"},
		{JavaScript, JavaScript, "function canJump(int[] a) {}"},
		{Cpp, Cpp, "boolean canJump(vector<int>& a) { function<int(int)> f; }"},
		{TypeScript, TypeScript, "function canJump(a) {}"},
		{JavaScript, TypeScript, "function canJump(a: number[]) {}"},
		{JavaScript, Java, "boolean canJump(int[] a) { while (more) { var i = 0; } }"},
		{JavaScript, Go, "const far = 0\nfunc canJump(a []int) bool {}"},
		{Cpp, Java, "class Solution { public int jump(int[] a) {} }"},
	} {
		if got := Detect(c.code, c.inUse); got != (Guess{Language: c.want}) {
			t.Errorf("in %s, %q is %+v, want %s", c.inUse, c.code, got, c.want)
		}
	}
}

func TestCleanKeepsLineNumbers(t *testing.T) {
	for text, want := range map[string]string{
		"Input:\n```\n[1,2]\n```\nMine:\n```py\ndef f(a):\n```\nThanks": "\n\n\n\n\n\ndef f(a):",
		"1def f(a):\n2  pass\n":  "def f(a):\n  pass\n",
		"```js\r\nlet\u00a0a":    "\nlet a",
		"def f(a):\n  pass\n```": "def f(a):\n  pass\n",
	} {
		if got := Clean(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
