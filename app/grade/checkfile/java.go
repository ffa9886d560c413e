package checkfile

import (
	_ "embed"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/jumpgame/jumpgame/app/lang/token"
)

//go:embed template/java.txt
var javaTemplate string

func javaText(s *solution) string {
	imports := takeJavaImports(s.pieces)
	eraseAnnotations(s.pieces)
	s.entry.head[0].gap += "@JumpGameEntry "

	// A class of the learner's must not hide one that the checker uses.
	used := split(s.language, javaTemplate)
	for _, d := range s.definitions {
		if name := d.name.Text; d.parent == nil && d.parameters == nil && name != "" && used.mentions(name) {
			s.pieces.replace(name, name+"_")
		}
	}

	class := strings.TrimSuffix(s.entry.scope("$"), "$")
	if class == "" {
		class = "JumpGameSolution"
		s.pieces[0].gap = "class " + class + " { " + s.pieces[0].gap
		s.pieces.last().Text = "\n}"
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
func takeJavaImports(ps pieces) string {
	imports := ""
	for i, p := range ps {
		if !p.Kind.Is(token.Package, token.Import) {
			continue
		}
		statement := ps[i : i+1+ps[i:].index(token.Semicolon)]
		if p.Kind == token.Import && strings.Contains(statement.String(), " java.") {
			imports += "import" + strings.ReplaceAll(statement[1:].String(), "\n", " ") + " "
		}
		statement.erase()
	}
	return imports
}

// eraseAnnotations frees the code of the libraries that its annotations come from.
func eraseAnnotations(ps pieces) {
	for i, p := range ps {
		if p.Kind == token.At && ps.at(i+1).Kind != token.Class {
			end := i + 1
			if ps.at(end+1).Kind == token.OpenParen {
				end = ps.closing(end + 1)
			}
			ps[i : end+1].erase()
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
