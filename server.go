// Jumpgame serves the Jump Game app, or exports it for a static host.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"syscall"

	"github.com/jumpgame/jumpgame/web"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("jumpgame: ")
	var opt options
	flag.StringVar(&opt.addr, "addr", "127.0.0.1:8080", "listen on `host:port`; port 0 picks a free one")
	flag.StringVar(&opt.export, "export", "", "write the static site to `dir` and exit")
	flag.BoolVar(&opt.version, "version", false, "print the app's version and exit")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Printf("unexpected argument %q", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	bundle, err := web.Open(ctx, log.Default())
	if err == nil {
		err = run(ctx, bundle, opt, os.Stdout)
	}
	if err != nil {
		log.Fatal(err)
	}
}

type options struct {
	addr, export string
	version      bool
}

// run does what opt asks for. Serving lasts until ctx is done.
func run(ctx context.Context, bundle *web.Bundle, opt options, out io.Writer) error {
	switch {
	case opt.version:
		fmt.Fprintln(out, "jumpgame", bundle.Version())
		return nil
	case opt.export != "":
		return bundle.Export(opt.export)
	}
	ln, url, err := web.Listen(opt.addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with -addr", err)
	}
	fmt.Fprintf(out, "Jump Game is at %s (Ctrl+C stops it)\n", url)
	return web.Serve(ctx, ln, bundle)
}
