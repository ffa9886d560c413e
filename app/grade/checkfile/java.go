package checkfile

import (
	_ "embed"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/jumpgame/jumpgame/app/trace"
)

//go:embed template/java.txt
var javaTemplate string

func javaText(s *solution) string {
	imports := takeJavaImports(s.tokens)
	eraseAnnotations(s.tokens)
	s.entry.head[0].gap += "@JumpGameEntry "

	// A class of the learner's must not hide one that the checker uses.
	used := scan(trace.Java, javaTemplate)
	for _, d := range s.definitions {
		if name := d.name.text; d.parent == nil && d.parameters == nil && isWord(name) && used.has(name) {
			s.tokens.replace(name, name+"_")
		}
	}

	class := strings.TrimSuffix(s.entry.scope("$"), "$")
	if class == "" {
		class = "JumpGameSolution"
		s.tokens[0].gap = "class " + class + " { " + s.tokens[0].gap
		s.tokens[len(s.tokens)-1].text = "\n}"
	}
	return escapeJava(s.fill(javaTemplate, "$IMPORTS", imports, "$CLASS", class, "$BLOCKS", textBlocks(s.data)))
}

// textBlocks divides the data among text blocks, since a string constant has a limit.
func textBlocks(rest string) (blocks string) {
	const limit = 65_000 // bytes
	for len(rest) > limit {
		end := strings.LastIndexByte(rest[:limit], '\n') + 1
		blocks += rest[:end] + `""", """` + "\n"
		rest = rest[end:]
	}
	return blocks + rest
}

// takeJavaImports erases the package and import statements, and returns the
// imports from the JDK on one line.
func takeJavaImports(ts tokens) string {
	imports := ""
	for i, t := range ts {
		if t.text != "package" && t.text != "import" {
			continue
		}
		statement := ts[i : i+1+ts[i:].index(";")]
		if t.text == "import" && (statement.at(1) == "java" || statement.at(2) == "java") {
			imports += "import" + strings.ReplaceAll(statement[1:].String(), "\n", " ") + " "
		}
		statement.erase()
	}
	return imports
}

// eraseAnnotations frees the code of the libraries that its annotations come from.
func eraseAnnotations(ts tokens) {
	for i, t := range ts {
		if t.text == "@" && ts.at(i+1) != "interface" {
			end := i + 1
			if ts.at(end+1) == "(" {
				end = ts.closing(end + 1)
			}
			ts[i : end+1].erase()
		}
	}
}

// escapeJava spells text in ASCII, since JDK 17 reads a file in the encoding
// of the system and refuses one that does not fit it.
func escapeJava(text string) string {
	var b strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		if unit < 0x80 {
			b.WriteByte(byte(unit))
		} else {
			b.WriteString(`\u` + strconv.FormatInt(0x10000+int64(unit), 16)[1:])
		}
	}
	return b.String()
}
