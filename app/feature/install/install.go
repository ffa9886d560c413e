// Package install has the words and the rules for installing the app and keeping it for offline use.
package install

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/lang"
)

// A Browser is what the page knows of the browser that it runs in.
type Browser struct {
	UserAgent string
	Touch     bool // an iPad has the user agent of a Mac
	Secure    bool // the page came by HTTPS, or from localhost
}

// Steps says how to install the app in a browser that offers no prompt for it.
func (b Browser) Steps() string {
	has := func(word string) bool { return strings.Contains(b.UserAgent, word) }
	switch {
	case !b.Secure:
		return "A browser installs an app only from an address that starts with https, or from localhost."
	case has("iPhone"), has("iPad"), has("Macintosh") && b.Touch:
		return "Tap your browser’s Share button, then Add to Home Screen."
	case has("Android"):
		return "Open your browser’s menu, and choose Install or Add to Home screen."
	case has("Firefox/"):
		return "If Firefox’s address bar has Add tab to taskbar, press that. Otherwise bookmark this page: " +
			"it opens without a connection too."
	case has("Edg/"):
		return "Open Edge’s menu, choose Apps, and then Install this site as an app."
	case has("Chrome/"):
		return "Press the install icon in the address bar. Or open the browser’s menu, and choose " +
			"Cast, save and share, and then Install. A private window cannot install apps."
	case has("Safari/"):
		return "Open Safari’s File menu, and choose Add to Dock."
	}
	return "Look for Install or Add to Home Screen in your browser’s menu."
}

// A Device is how an installed app stands.
type Device struct {
	Stored
	Uses          []*lang.Language // those of the listings and of the draft
	JustInstalled bool             // while this page was open
	Online        bool
	SavesData     bool // the user has asked sites to use less data
}

// Next returns the languages that the installed app should fetch, or else what it should say, if anything.
// It is asked when the app is installed, and at each start, since iOS gives the installed app an empty storage.
func (d Device) Next() (fetch []*lang.Language, notice string) {
	switch wanted := d.Wanted(d.Uses...); {
	case len(wanted) > 0 && d.Online && !d.SavesData:
		return wanted, ""
	case !d.JustInstalled:
		return nil, ""
	case len(wanted) == 0:
		return nil, d.Summary()
	case d.SavesData:
		return nil, "Installed without " + lang.Names(wanted) + ", to save data. The More menu has the download."
	default:
		return nil, "Installed. " + lang.Names(wanted) +
			" will be downloaded when the app next starts with a connection."
	}
}
