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
		guess := Detect(code)
		got := guess.Foreign
		if guess.Language != nil {
			got = guess.Language.Name
		}
		if got != want {
			t.Errorf("%q is %q, want %q", code, got, want)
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
