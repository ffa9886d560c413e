package parse

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

func inUTF16(order binary.AppendByteOrder, text string) (data []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return data
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	encodings := map[string]func(string) []byte{
		"UTF-8":             func(s string) []byte { return []byte(s) },
		"UTF-8 with a mark": func(s string) []byte { return []byte("\ufeff" + s) },
		"UTF-16LE":          func(s string) []byte { return inUTF16(binary.LittleEndian, "\ufeff"+s) },
		"UTF-16BE":          func(s string) []byte { return inUTF16(binary.BigEndian, "\ufeff"+s) },
		"unmarked UTF-16LE": func(s string) []byte { return inUTF16(binary.LittleEndian, s) },
		"unmarked UTF-16BE": func(s string) []byte { return inUTF16(binary.BigEndian, s) },
		"Windows-1252": func(s string) []byte {
			return []byte(strings.NewReplacer("é", "\xe9", "–", "\x96", "\u00a0", "\xa0").Replace(s))
		},
	}
	// A tilde stands for the separator.
	layouts := []string{
		"4~0~12\n",
		"4\n0\n12",
		"durée\n4\n0\n12\n\n",
		"index~jump\n0~4\n1~0\n2~12\n",
		"0~4\n1~0\n2~12\n",
		"Week 3 – exercise~\n~\nindex~jump\n1~4\n~\n2~0\n3~12\n~\n",
		"Report\nExported~2024\n\nname~jump~\n\"a, b\"~\"4\"~\nc~\"0\"~\nd~\"12\"~\nTotal~16~\n",
		" index ~ jump \n 0 ~\u00a04 \n 1 ~ 0.0 \n 2 ~ 12 \n",
		"{\n  \"nums\": [\n    4,\n    0,\n    12\n  ]\n}\n",
	}
	for name, encode := range encodings {
		for _, layout := range layouts {
			for _, separator := range []string{",", ";", "\t", "|"} {
				for _, end := range []string{"\n", "\r\n", "\r"} {
					text := strings.NewReplacer("~", separator, "\n", end).Replace(layout)
					if r, err := File(encode(text)); err != nil || !slices.Equal(r.Nums, []int{4, 0, 12}) {
						t.Fatalf("%q in %s: got %v, %v", text, name, r, err)
					}
				}
			}
		}
	}
}

func TestDecodedWordsReachNotes(t *testing.T) {
	for want, data := range map[string][]byte{
		"“dur e”": []byte("dur\xe9e\n4\n"),
		"“跳 🐸”":   inUTF16(binary.LittleEndian, "\ufeff跳 🐸\n4\n"),
	} {
		if r, err := File(data); err != nil || !strings.Contains(strings.Join(r.Notes, " "), want) {
			t.Errorf("got %v, %v; want a note with %s", r, err, want)
		}
	}
}

func TestRefusedFiles(t *testing.T) {
	for data, want := range map[string]string{
		"PK\x03\x04\x14\x00[Content_Types].xml": "Save the sheet as CSV",
		"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1":      "Save the sheet as CSV",
		"%PDF-1.7 [0 0 612 792]":                "Copy the array",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR":   "not a text file",
		"":                                      "The file is empty.",
		"\xFF\xFE\r\x00\n\x00":                  "The file is empty.",
		"\ufeff \n":                             "The file is empty.",
	} {
		if _, err := File([]byte(data)); !strings.Contains(refusal(t, err).Cause, want) {
			t.Errorf("%q: got %v, want %q", data, err, want)
		}
	}
}
