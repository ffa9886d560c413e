package main

import "testing"

func TestJoinModules(t *testing.T) {
	modules := files{
		"main.js": []byte("// About.\nimport { a } from \"./a.js\";\nimport { b } from \"./b.js\";\n" +
			"f(a, b, \"//x\");\n"),
		"a.js":      []byte("import { b } from \"./b.js\";\r\n/**\r\n * About.\r\n */\r\nexport const a = b;\r\n"),
		"b.js":      []byte("/** About. */\nexport const b = /** @type {B} */ (1);\n"),
		"unused.js": []byte("g();\n"),
	}
	const want = "\"use strict\";\n{\nconst b = /** @type {B} */ (1);\nconst a = b;\nf(a, b, \"//x\");\n}\n"
	if got, err := joinModules(modules, "main.js"); err != nil || string(got) != want {
		t.Errorf("got %q, %v, want %q", got, err, want)
	}
	delete(modules, "b.js")
	if _, err := joinModules(modules, "main.js"); err == nil {
		t.Error("a missing module went unnoticed")
	}
}
