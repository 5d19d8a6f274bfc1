// One process, so that the suites run in turn: a browser that draws in software takes every core.
import "./games.test";
import "./moves.test";
import "./touch.test";
import "./play.test";
import "./storage.test";
import "./sharing.test";
import "./analysis.test";
import "./editor.test";
import "./online.test";
import "./tables.test";
import "./lessons.test";
import "./learn.test";
import "./puzzles.test";
import "./platform.test";
import "./access.test";
