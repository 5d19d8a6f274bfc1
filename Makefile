# The README's verbs. CMake does the building; each verb first installs what it needs.

BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

# Unlike -G, this leaves alone a folder that was configured with another generator.
export CMAKE_GENERATOR ?= Ninja

# $(call build,FOLDER,CMAKE FLAGS[,TARGET])
build = cmake -S . -B $(1) $(2) >/dev/null && cmake --build $(1) --parallel $(JOBS) $(if $(3),--target $(3))
# Many tests wait on a server or a terminal, so there are two for each core.
run_tests = ctest --test-dir $(1) --parallel $$((2 * $(JOBS))) --output-on-failure --no-tests=error

# `make lint` sets WERROR. CI sets it for `make test` too, so that the two share one build.
WERROR ?= OFF
RELEASE = -DCMAKE_BUILD_TYPE=Release -DORRERY_WERROR=$(WERROR)
# Assertions stay on, and a little optimisation keeps the deep perft counts quick. A sanitizer's report needs only
# line numbers, which compile much faster than full debugging information.
CHECKED = -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS=-O1 -DCMAKE_C_FLAGS_DEBUG=-g1
SANITIZED = $(CHECKED) -DORRERY_SANITIZE=address,undefined
RACE_CHECKED = $(CHECKED) -DORRERY_SANITIZE=thread
# Newer kernels randomise addresses more than ThreadSanitizer can bear. A container may not let us turn that off.
FIXED_ADDRESSES = $(shell setarch -R true 2>/dev/null && echo setarch -R)

# The page is the same in every build, so the others borrow the plain one's.
SAME_PAGE = -DORRERY_PAGE_FROM=$(abspath $(BUILD))

SERVE_FLAGS = --open $(if $(filter-out 0,$(LAN)),--host 0.0.0.0) $(if $(PORT),--port $(PORT))
NPM_RUN = scripts/npm_install.sh && npm --prefix web run --silent
PAGE_RUN = scripts/page_run.sh $(BUILD)
PAGE_TESTS = $(PAGE_RUN) tests/all.ts --test-reporter=spec

C_FILES = $(sort $(shell find include src tests tools bench -name '*.[ch]'))
EXTENSION_FILES = $(wildcard bindings/python/native/*.[ch])
PYTHON_FILES = setup.py bindings/python/src/orrery $(wildcard bench/*.py examples/*.py packaging/*.py tests/*/*.py)
SCRIPTS = .ci/run $(wildcard scripts/*.sh bench/*.sh tools/*.sh web/scripts/*.sh tests/online/*.sh tests/install/*.sh bindings/*/*.sh)

.PHONY: all play site package test test-page test-browsers test-portability test-clean-root record-api pictures catalogue fuzz lint format
.PHONY: bench bench-pgn bench-page bench-gif bench-server bench-strength bench-tables bench-packages clean
.NOTPARALLEL:

all:
	@scripts/setup.sh build page
	@$(call build,$(BUILD),$(RELEASE),installable)

play: all
	@$(BUILD)/orrery serve $(SERVE_FLAGS) $(ARGS)

site:
	@scripts/setup.sh build page
	@$(call build,$(BUILD),$(RELEASE),site)
	@echo "The page is in $(BUILD)/site/. Copy that folder to any web host."

# MAINTAINER="NAME <ADDRESS>" is who answers for the .deb.
package: all
	@scripts/setup.sh package python
	@scripts/package.sh $(BUILD)

test:
	@scripts/setup.sh build page test python browser
	$(call build,$(BUILD),$(RELEASE) -DORRERY_TESTS=ON)
	$(call run_tests,$(BUILD))
	$(call build,$(BUILD)/sanitized,$(SANITIZED) $(SAME_PAGE) -DORRERY_TESTS=ON)
	$(call run_tests,$(BUILD)/sanitized)
	$(call build,$(BUILD)/threads,$(RACE_CHECKED) $(SAME_PAGE) -DORRERY_TESTS=ON,cli_uci_threads)
	$(FIXED_ADDRESSES) $(call run_tests,$(BUILD)/threads) --tests-regex uci_threads
	$(PAGE_TESTS)

# ONLY=PATTERN picks tests by name.
test-page: all
	@scripts/setup.sh browser
	@$(PAGE_TESTS) $(if $(ONLY),'--test-name-pattern=$(ONLY)')

test-browsers: all
	@scripts/setup.sh other-browsers
	@xvfb-run --auto-servernum $(PAGE_RUN) tests/other-browsers.ts

# PARTS picks among gcc, clang and arm.
test-portability: all
	@JOBS=$(JOBS) scripts/portability.sh $(BUILD) $(PARTS)

# As root, so the roots stay out of the checkout. STEPS picks among those that the script lists.
ROOTS ?= /var/cache/orrery-clean-root/$(or $(SUITE),host)
test-clean-root:
	@scripts/clean_root.sh $(ROOTS) $(STEPS)

# The first screen's pictures show in the README's, so a change to those needs a second run.
pictures: all
	@scripts/setup.sh browser
	@$(PAGE_RUN) tests/pictures.ts

# After a change to what the page or the library says.
catalogue: all
	@$(PAGE_RUN) catalogue/write.ts

# After an addition to include/orrery/.
record-api:
	@tests/install/api.py record

# Each tests/fuzz/fuzz_NAME.c runs for FUZZ_SECONDS. ONLY="NAME..." picks among them.
FUZZ_SECONDS ?= 600
fuzz:
	@scripts/setup.sh build fuzz
	@$(call build,$(BUILD)/fuzz,$(SANITIZED) -DCMAKE_C_COMPILER=clang -DORRERY_FUZZ=ON -DORRERY_PROGRAM=OFF,fuzzers)
	@scripts/fuzz.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(ONLY)

lint: WERROR = ON
lint:
	@scripts/setup.sh build page test python format lint
	@clang-format --dry-run --Werror $(C_FILES) $(EXTENSION_FILES)
	shellcheck $(SCRIPTS)
	"$$(scripts/python_with.sh mypy numpy websockets)" -m mypy --strict --cache-dir $(BUILD)/mypy $(PYTHON_FILES)
	"$$(scripts/python_with.sh pyflakes)" -m pyflakes $(PYTHON_FILES) bindings/python/tests
	$(NPM_RUN) lint
	$(call build,$(BUILD),$(RELEASE) -DORRERY_TESTS=ON)
	CHECK=1 $(PAGE_RUN) catalogue/write.ts
	cmake -DFROM=$(BUILD) -DTO=$(BUILD)/tidy -P scripts/unique_commands.cmake
	@printf '%s\n' $(filter %.c,$(C_FILES)) | xargs -n 1 -P $(JOBS) \
		clang-tidy --quiet -p $(BUILD)/tidy --extra-arg=-fno-caret-diagnostics
	clang-tidy --quiet $(filter %.c,$(EXTENSION_FILES)) -- -std=c17 -Wall -Wextra -Werror -fno-caret-diagnostics \
		-Iinclude -isystem "$$(scripts/python_headers.sh)" -DORRERY_VERSION='"0"'

format:
	@scripts/setup.sh format
	@clang-format -i $(C_FILES) $(EXTENSION_FILES)
	@$(NPM_RUN) format

bench: bench-page bench-pgn bench-packages
	@scripts/setup.sh bench
	@bench/run.sh $(BUILD)/orrery

bench-pgn: all
	@scripts/setup.sh bench
	@bench/pgn.sh $(BUILD)/orrery

bench-page: all
	@scripts/setup.sh browser
	@$(PAGE_RUN) bench/page.ts

bench-packages: all
	@scripts/setup.sh python
	@bench/packages.sh $(BUILD)

bench-gif: all
	@scripts/setup.sh browser
	@$(PAGE_RUN) bench/gif.ts

bench-tables: all
	@scripts/setup.sh bench
	@bench/tables.sh $(BUILD)/orrery

# bench/server.sh lists the PARTS and their sizes.
bench-server:
	@scripts/setup.sh build page test
	@$(call build,$(BUILD),$(RELEASE) -DORRERY_TESTS=ON,bench_load bench_crash bench_watchers bench_startup)
	@bench/server.sh $(BUILD) $(PARTS)

# PARTS picks among those that docs/contribute/matches.md lists.
bench-strength: all
	@scripts/setup.sh strength
	@BUILD=$(BUILD) bench/strength.sh $(PARTS)

clean:
	rm -rf $(BUILD)
