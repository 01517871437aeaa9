SHELL := /bin/bash
# scripts/setup.sh puts Rust and Node.js here when the system's are missing or too old.
export PATH := $(CURDIR)/.tools/node/bin:$(HOME)/.cargo/bin:$(PATH)
TARGET := $(or $(CARGO_TARGET_DIR),$(CURDIR)/target)
# `make package PROFILE=dev` tries the package with debug binaries.
PROFILE ?= release
BINARIES := $(TARGET)/$(patsubst dev,debug,$(PROFILE))
EMPTY_WINDOW := --features toolbooth-studio/empty-window

.PHONY: run build package test bench lint format generate screenshots pictures setup setup-tests setup-bench ui

run: build ## Opens the studio, on PROJECT if given
	"$(BINARIES)/toolbooth-studio" $(if $(PROJECT),"$(PROJECT)")

build: ui ## Builds toolbooth-studio and toolbooth
	cargo build --locked --profile $(PROFILE) --workspace --bins

package: build ## Builds a Debian package in target/package
	packaging/deb.sh "$(BINARIES)" "$(TARGET)/package"

test: setup-tests lint ## Runs every check and every test
	npm --prefix ui test
	cargo test --locked --workspace

bench: setup-bench ui ## Measures speed and memory: ONLY names some parts, OPENAPI another document to import, and HURL that program
	cargo build --locked --release --workspace --bins
	cargo build --locked --release --workspace --bin empty-window $(EMPTY_WINDOW)
	TOOLBOOTH_BINARIES="$(abspath $(TARGET))/release" OPENAPI="$(if $(OPENAPI),$$(realpath "$(OPENAPI)"))" \
		WEBKIT_DISABLE_DMABUF_RENDERER=1 cargo test --locked --workspace --bench speed -- $(ONLY)

lint: ui
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets $(EMPTY_WINDOW) -- -D warnings
	npm --prefix ui run lint
	npm --prefix ui run typecheck

format: ui
	cargo fmt --all
	npm --prefix ui run format

generate: ui ## Rewrites the UI's types and the project file's JSON Schema
	TOOLBOOTH_GENERATE=1 cargo test --workspace fresh

screenshots: setup-tests ui ## Retakes the pictures in docs/images from the real window
	TOOLBOOTH_SCREENSHOTS="$(CURDIR)/docs/images" cargo test --workspace -- example_ a_served_call_becomes_a_scenario

pictures: setup-tests ui ## Takes every screen, state, theme, language and size into target/pictures: ONLY=fr_small takes a part
	TOOLBOOTH_PICTURES="$(abspath $(TARGET))/pictures" cargo test --workspace --tests pictures_$(ONLY) -- --ignored

setup:
	scripts/setup.sh

setup-tests:
	scripts/setup.sh --tests

setup-bench:
	scripts/setup.sh --bench

ui: ui/dist/index.html

ui/node_modules/.package-lock.json: ui/package-lock.json | setup
	npm --prefix ui ci --no-audit --no-fund

UI_SOURCES := $(shell find ui/src crates/*/messages -type f) ui/index.html ui/vite.config.ts
ui/dist/index.html: ui/node_modules/.package-lock.json $(UI_SOURCES)
	npm --prefix ui run build
