// Package install has the words and the rules for installing the app and keeping it for offline use.
package install

import "strings"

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
	JustInstalled bool // while this page was open
	Complete      bool // everything is stored for offline use
	Online        bool
	SavesData     bool // the user has asked sites to use less data
}

// Next returns whether the installed app should fetch what it lacks, or else what it should say, if anything.
// It is asked when the app is installed, and at each start, since iOS gives the installed app an empty storage.
func (d Device) Next() (fetch bool, notice string) {
	switch {
	case !d.Complete && d.Online && !d.SavesData:
		return true, ""
	case !d.JustInstalled:
		return false, ""
	case d.Complete:
		return false, AllWorks
	case d.SavesData:
		return false, "Installed. Python was left out to save data. The More menu can download it."
	}
	return false, "Installed. Python will be downloaded when the app next starts with a connection."
}

// AllWorks says that nothing is left to download.
const AllWorks = "Everything now works offline, Python too."
