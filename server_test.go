package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jumpgame/jumpgame/web"
)

func sampleBundle(t *testing.T) *web.Bundle {
	t.Helper()
	b, err := web.Load(fstest.MapFS{"version.txt": {Data: []byte("abc\n")}, "index.html": {Data: []byte("page")}})
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestServeUntilStopped(t *testing.T) {
	bundle := sampleBundle(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, out := io.Pipe()
	done := make(chan error, 1)
	go func() {
		defer out.Close()
		done <- run(ctx, bundle, options{addr: "127.0.0.1:0"}, out)
	}()
	line, _ := bufio.NewReader(printed).ReadString('\n')
	url := regexp.MustCompile(`http://(\S+)/`).FindStringSubmatch(line)
	if url == nil {
		t.Fatalf("printed %q, which has no address", line)
	}

	resp, err := http.Get(url[0])
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	if body, err := io.ReadAll(resp.Body); err != nil || string(body) != "page" {
		t.Errorf("GET %s: %q, %v", url[0], body, err)
	}

	err = run(ctx, bundle, options{addr: url[1]}, io.Discard)
	want := url[1] + " is already in use by another program; choose another address with -addr"
	if err == nil || err.Error() != want {
		t.Errorf("a second server: %v, want %s", err, want)
	}

	stop()
	if err := <-done; err != nil {
		t.Errorf("stopping: %v", err)
	}
}

func TestVersion(t *testing.T) {
	var out strings.Builder
	err := run(t.Context(), sampleBundle(t), options{version: true}, &out)
	if err != nil || out.String() != "jumpgame abc\n" {
		t.Errorf("printed %q, %v", &out, err)
	}
}

func TestExport(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "site")
	if err := run(t.Context(), sampleBundle(t), options{export: dir}, io.Discard); err != nil {
		t.Fatal(err)
	}
	if page, err := os.ReadFile(filepath.Join(dir, "index.html")); err != nil || string(page) != "page" {
		t.Errorf("exported %q, %v", page, err)
	}
}
