package web

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"syscall"
	"time"
)

// winAddrInUse is WSAEADDRINUSE, which Windows reports in place of EADDRINUSE.
const winAddrInUse = syscall.Errno(10048)

// Listen listens on the TCP address addr. It also returns the URL at which a
// browser on the same machine finds the listener.
func Listen(addr string) (ln net.Listener, url string, err error) {
	ln, err = net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, winAddrInUse) {
		return nil, "", fmt.Errorf("%s is already in use by another program", addr)
	}
	if err != nil {
		return nil, "", err
	}
	bound := ln.Addr().(*net.TCPAddr)
	if bound.IP.IsUnspecified() {
		// Browsers install apps from localhost, but not from 0.0.0.0.
		return ln, fmt.Sprintf("http://localhost:%d/", bound.Port), nil
	}
	return ln, fmt.Sprintf("http://%s/", bound), nil
}

// Serve answers requests on ln with h until ctx is done. It then closes ln,
// gives the requests under way a few seconds to finish, and returns nil.
func Serve(ctx context.Context, ln net.Listener, h http.Handler) error {
	srv := &http.Server{
		Handler:           h,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      10 * time.Minute, // app.wasm over a slow mobile link
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,

		DisableGeneralOptionsHandler: true, // h answers "OPTIONS *" too
	}
	failed := make(chan error, 1)
	go func() { failed <- srv.Serve(ln) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	if srv.Shutdown(grace) != nil {
		return srv.Close()
	}
	return nil
}
