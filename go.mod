module github.com/jumpgame/jumpgame

go 1.26
