package lang

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/lang/token"
)

// Java is translated into JavaScript. What cannot be translated gets a checker file.
var Java = &Language{
	ID: "java", Name: "Java", Extension: ".java",
	Starter: "class Solution {\n    public TYPE NAME(int[] nums) {\n        // return WHAT\n    }\n}\n",
	Lexicon: token.Lexicon{
		Keywords: strings.Fields(`assert boolean break case catch class continue default do else enum false final
			finally for if import instanceof int interface long new null package private protected public return
			static switch throw true try var void while`),
		LineComments: []string{"//"}, BlockComments: true, LongQuotes: []string{`"""`},
	},
	Spelling: Spelling{
		True: "true", False: "false", Null: "null", BoolType: "boolean", IntType: "int",
		And: "&&", Or: "||", Not: "!", Self: "this.", Math: "Math.", Infinity: "Integer.MAX_VALUE / 2",
		Length: "%s.length", If: "if (%s) %s", End: ";", Nothing: ";",
	},
	Signs: []Sign{{Likely, []string{"public class|int|boolean", "public static|final class|int|boolean|final",
		"boolean|Boolean _ (", "import java", "int [ ] _", "< Integer >"}}},
	Runner: "java", Translated: true,
	Checker: &Checker{
		"JumpGameChecker.java", "java JumpGameChecker.java", "JDK 17 or later, on Windows, macOS or Linux",
	},
	UnknownName:  []Affixes{{"There is no variable named ", " "}},
	StateHolders: "a static field",
}
