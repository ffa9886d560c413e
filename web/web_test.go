package web

import (
	"errors"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

const samplePage = `<meta http-equiv="Content-Security-Policy" content="script-src 'sha256-abc'">`

// sample's "compressed" files hold their coding's name, to tell them apart.
var sample = fstest.MapFS{
	"README":               {Data: []byte("placeholder")},
	"version.txt":          {Data: []byte("abc\n")},
	"index.html":           {Data: []byte(samplePage)},
	"app.wasm":             {Data: []byte("identity")},
	"app.wasm.br":          {Data: []byte("br")},
	"app.wasm.gz":          {Data: []byte("gzip")},
	"manifest.webmanifest": {Data: []byte("{}")},
	"img/a.png":            {Data: []byte("png")},

	"code-parts.json": {Data: []byte(`{"python": {"dir": "code/python-12/"}}`)},

	"code/python-12/worker.js": {Data: []byte("worker")},
}

func load(t *testing.T) *Bundle {
	t.Helper()
	b, err := Load(sample)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// ask sends the request "METHOD path" with headers of the form "Name: value".
func ask(t *testing.T, request string, headers ...string) *httptest.ResponseRecorder {
	t.Helper()
	method, path, _ := strings.Cut(request, " ")
	r, w := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
	for _, h := range headers {
		name, value, _ := strings.Cut(h, ": ")
		r.Header.Add(name, value)
	}
	load(t).ServeHTTP(w, r)
	return w
}

func TestRequests(t *testing.T) {
	for _, tt := range []struct {
		request     string
		status      int
		contentType string
	}{
		{"GET /", 200, "text/html"},
		{"GET /index.html?x=1", 200, "text/html"},
		{"HEAD /app.wasm", 200, "application/wasm"},
		{"GET /manifest.webmanifest", 200, "application/manifest+json"},
		{"GET /img/a.png", 200, "image/png"},
		{"GET /code/python-12/worker.js", 200, "text/javascript"},
		{"GET /code/python-34/worker.js", 404, "text/plain"},
		{"GET /img", 404, "text/plain"},
		{"GET /img/", 404, "text/plain"},
		{"GET /img/../index.html", 404, "text/plain"},
		{"GET /README", 404, "text/plain"},
		{"GET /app.wasm.br", 404, "text/plain"},
		{"GET /missing", 404, "text/plain"},
		{"GET //", 200, "text/html"},
		{"GET //app.wasm", 200, "application/wasm"},
		{"GET /index.html/", 404, "text/plain"},
		{"GET /%2e%2e/go.mod", 404, "text/plain"},
		{"PUT /index.html", 405, "text/plain"},
		{"DELETE /missing", 405, "text/plain"},
		{"POST /", 405, "text/plain"},
		{"OPTIONS /", 405, "text/plain"},
	} {
		w := ask(t, tt.request)
		if got := w.Header().Get("Content-Type"); w.Code != tt.status || !strings.HasPrefix(got, tt.contentType) {
			t.Errorf("%s: %d %s, want %d %s", tt.request, w.Code, got, tt.status, tt.contentType)
		}
		if got := w.Header().Get("Allow"); (got == "GET, HEAD") != (tt.status == 405) {
			t.Errorf("%s: Allow is %q", tt.request, got)
		}
		if got := w.Header().Get("Content-Security-Policy"); got != "script-src 'sha256-abc'" {
			t.Errorf("%s: the policy is %q", tt.request, got)
		}
	}
}

func TestAcceptEncoding(t *testing.T) {
	for accept, want := range map[string]string{
		"":                          "identity",
		"deflate, zstd":             "identity",
		"gzip":                      "gzip",
		"gzip, deflate, br":         "br",
		"GZIP ; Q=0.5":              "gzip",
		"br;q=0, gzip":              "gzip",
		"br;q=0.4, gzip;q=0.5":      "gzip",
		"br;q=0.5, identity":        "identity",
		"*":                         "br",
		"*, br;q=0":                 "gzip",
		"br;q=2, gzip;q=0.1":        "gzip",
		"br;q=NaN, gzip;q=-1":       "identity",
		"*;q=0":                     "identity",
		"br;q=much, gzip;q=0.1, ,;": "gzip",
	} {
		w := ask(t, "GET /app.wasm", "Accept-Encoding: "+accept)
		header := strings.TrimPrefix(want, "identity")
		h := w.Header()
		if w.Body.String() != want || h.Get("Content-Encoding") != header || h.Get("Vary") != "Accept-Encoding" {
			t.Errorf("%q: got the %s file with %v, want %s", accept, w.Body, h, want)
		}
	}
	w := ask(t, "GET /img/a.png", "Accept-Encoding: br")
	if w.Body.String() != "png" || w.Header().Get("Content-Encoding") != "" {
		t.Errorf("a file with no compressed copy: %q with %v", w.Body, w.Header())
	}
}

func TestConditionsAndRanges(t *testing.T) {
	const gzip = "Accept-Encoding: gzip"
	etag := ask(t, "GET /app.wasm", gzip).Header().Get("ETag")
	for _, tt := range []struct {
		headers      []string
		status       int
		body, length string
	}{
		{[]string{gzip}, 200, "gzip", "4"},
		{[]string{gzip, "If-None-Match: " + etag}, 304, "", ""},
		{[]string{"If-None-Match: " + etag}, 200, "identity", "8"},
		{[]string{gzip, `If-Match: "other"`}, 412, "", ""},
		{[]string{"Range: bytes=2-4"}, 206, "ent", "3"},
		{[]string{"Range: bytes=-3"}, 206, "ity", "3"},
		{[]string{"Range: bytes=6-99"}, 206, "ty", "2"},
		{[]string{"Range: bytes=4-2"}, 416, "invalid range\n", ""},
		{[]string{gzip, "Range: bytes=1-", "If-Range: " + etag}, 206, "zip", "3"},
		{[]string{"Range: bytes=1-", "If-Range: " + etag}, 200, "identity", "8"},
		{[]string{gzip, "Range: bytes=9-"}, 416, "invalid range: failed to overlap\n", ""},
	} {
		w := ask(t, "GET /app.wasm", tt.headers...)
		length := w.Header().Get("Content-Length")
		if w.Code != tt.status || w.Body.String() != tt.body || length != tt.length {
			t.Errorf("%q: %d %q of length %q, want %d %q of length %q",
				tt.headers, w.Code, w.Body, length, tt.status, tt.body, tt.length)
		}
	}
}

func TestContentRangeCountsTheCopySent(t *testing.T) {
	for _, tt := range []struct{ accept, bytes, want, coding string }{
		{"identity", "1-2", "bytes 1-2/8", ""},
		{"gzip", "1-2", "bytes 1-2/4", "gzip"},
		{"gzip", "4-", "bytes */4", ""},
	} {
		h := ask(t, "GET /app.wasm", "Accept-Encoding: "+tt.accept, "Range: bytes="+tt.bytes).Header()
		if h.Get("Content-Range") != tt.want || h.Get("Content-Encoding") != tt.coding {
			t.Errorf("%+v: got %v", tt, h)
		}
	}
}

func TestOnlyPartsAreImmutable(t *testing.T) {
	for path, want := range map[string]bool{
		"/code/python-12/worker.js": true, "/code/python-34/worker.js": false, "/app.wasm": false,
	} {
		if got := ask(t, "GET "+path).Header().Get("Cache-Control"); strings.Contains(got, "immutable") != want {
			t.Errorf("%s: Cache-Control is %q", path, got)
		}
	}
}

func TestLoadWithoutBundle(t *testing.T) {
	if _, err := Load(fstest.MapFS{"README": {}, "index.html": {}}); !errors.Is(err, ErrNoBundle) {
		t.Errorf("got %v, want ErrNoBundle", err)
	}
}

func TestExport(t *testing.T) {
	dir := t.TempDir()
	if err := load(t).Export(dir); err != nil {
		t.Fatal(err)
	}
	for name, f := range sample {
		data, err := os.ReadFile(dir + "/" + name)
		if exported := err == nil && string(data) == string(f.Data); exported == (name == placeholder) {
			t.Errorf("%s: %q, %v", name, data, err)
		}
	}
}
