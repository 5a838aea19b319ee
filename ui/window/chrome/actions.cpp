#include "ui/window/chrome/actions.h"

#include "ui/render/maps.h"
#include "ui/render/text/wording.h"
#include "ui/window/chrome/clipboard.h"
#include "ui/window/chrome/controls.h"
#include "ui/window/dialogs/exporter.h"
#include "ui/window/dialogs/file_commands.h"
#include "ui/window/dialogs/help.h"
#include "ui/window/model/scenario_edits.h"
#include "ui/window/model/session.h"

#include <QActionGroup>
#include <QMenuBar>

namespace knightfall {
namespace {

using Act = std::function<void()>;

struct Heading {
    const char* name;
    Qt::Key key;
    Offset offset;
};

constexpr std::array<Heading, 4> headings{{{"&Up", Qt::Key_Up, {-1, 0}},
                                           {"&Down", Qt::Key_Down, {1, 0}},
                                           {"&Left", Qt::Key_Left, {0, -1}},
                                           {"&Right", Qt::Key_Right, {0, 1}}}};

class MenuBuilder {
public:
    MenuBuilder(QMenuBar& bar, Session& session, Actions& actions)
        : m_bar(bar), m_session(session), m_actions(actions)
    {
    }

    void addFile(FileCommands& files, Exporter& exporter)
    {
        QMenu* menu = m_bar.addMenu("&File");
        add(menu, "&Open…", Qt::CTRL | Qt::Key_O, [&files] { files.chooseAndOpen(); });
        files.fillRecentMenu(menu->addMenu("Open &Recent"));
        add(menu, "&Save", Qt::CTRL | Qt::Key_S, [&files] { files.save(); });
        add(menu, "Save &As…", Qt::CTRL | Qt::SHIFT | Qt::Key_S, [&files] { files.saveAs(); });
        menu->addSeparator();
        add(menu, "Export &PNG…", Qt::CTRL | Qt::Key_E, [&exporter] { exporter.exportPng(); });
        add(menu, "&Export…", Qt::CTRL | Qt::SHIFT | Qt::Key_E, [&exporter] { exporter.chooseAndExport(); });
        menu->addSeparator();
        add(menu, "&Quit", Qt::CTRL | Qt::Key_Q, [window = m_bar.window()] { window->close(); });
    }

    void addEdit()
    {
        Session& s = m_session;
        QMenu* menu = m_bar.addMenu("&Edit");
        QAction* undo = s.model.undoStack().createUndoAction(menu, "&Undo");
        QAction* redo = s.model.undoStack().createRedoAction(menu, "&Redo");
        undo->setShortcut(Qt::CTRL | Qt::Key_Z);
        redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
        menu->addActions({undo, redo});
        menu->addSeparator();
        add(menu, "&Copy Answer", Qt::CTRL | Qt::Key_C, [&s] { copyAnswer(s, AnswerForm::Decimal); });
        m_actions.copyFraction =
            button(add(menu, "Copy Exact &Fraction", {}, [&s] { copyAnswer(s, AnswerForm::Fraction); }),
                   "Copy", "Copy the whole fraction");
        add(menu, "Copy &Number of Paths", {}, [&s] { copyAnswer(s, AnswerForm::Paths); });
        add(menu, "Copy &Table", {}, [&s] { copyTable(s); });
        add(menu, "Copy P&icture", Qt::CTRL | Qt::SHIFT | Qt::Key_C, [&s] { copyPicture(s); });
        add(menu, "&Paste Test Case", Qt::CTRL | Qt::Key_V, [&s] { pasteCase(s); });
        menu->addSeparator();
        QMenu* start = menu->addMenu("&Move Start");
        for (const Heading& heading : headings) {
            add(start, heading.name, Qt::SHIFT | heading.key, [&s, offset = heading.offset] {
                const Scenario& scenario = s.model.scenario();
                Square next = scenario.start + offset;
                while (scenario.holes.contains(next))
                    next = next + offset;
                if (scenario.board.contains(next))
                    s.model.edit(withStart(scenario, next), "Move Start");
            });
        }
        addTools(menu);
    }

    void addView()
    {
        Workspace& workspace = m_session.workspace;
        QMenu* menu = m_bar.addMenu("&View");
        const QList<QAction*> maps = viewChoice(menu, &ViewOptions::map,
                                                {{infoOf(Map::Position).label, Map::Position},
                                                 {infoOf(Map::Survival).label, Map::Survival},
                                                 {infoOf(Map::Lifetime).label, Map::Lifetime}});
        for (int key = Qt::Key_1; QAction * map : maps)
            map->setShortcut(Qt::CTRL | static_cast<Qt::Key>(key++));
        menu->addSeparator();
        m_actions.table =
            button(toggle(
                       menu, "&Table", Qt::CTRL | Qt::Key_T, [&workspace] { return workspace.showsTable(); },
                       [&workspace] { workspace.setShowsTable(!workspace.showsTable()); }),
                   "Table", "Show the layer as a table of numbers");
        viewChoice(menu->addMenu("&Values"), &ViewOptions::labels,
                   {{"&Percent", Labels::Percent},
                    {"&Decimal", Labels::Decimal},
                    {"&Fraction", Labels::Fraction},
                    {"Path &Count", Labels::Paths}});
        viewChoice(menu->addMenu("Colour &Scale"), &ViewOptions::scale,
                   {{"&Fade: darker as it drains", Scale::Fade},
                    {"&Move: shape only", Scale::Move},
                    {"&Log: one scale for the walk", Scale::Log}});
        viewChoice(menu->addMenu("&Palette"), &ViewOptions::palette,
                   {{"&Viridis", Palette::Viridis},
                    {"&Magma", Palette::Magma},
                    {"&Cividis", Palette::Cividis},
                    {"&Greys", Palette::Greys}});
        viewChoice(menu->addMenu("T&heme"), &ViewOptions::theme,
                   {{"&System", std::nullopt}, {"&Light", Theme::Light}, {"&Dark", Theme::Dark}});
        WalkModel& model = m_session.model;
        const auto isLog = [&model] { return model.view().chartAxis == ChartAxis::Log; };
        const auto flip = [&model, isLog] {
            setOption(model, &ViewOptions::chartAxis, isLog() ? ChartAxis::Linear : ChartAxis::Log);
        };
        m_actions.logChart =
            button(toggle(menu, "&Logarithmic Chart", {}, isLog, flip), "Log", "Logarithmic chart");
        toggle(
            menu, "&Motion", {}, [&workspace] { return workspace.hasMotion(); },
            [&workspace] { workspace.setMotion(!workspace.hasMotion()); });
        menu->addSeparator();
        add(menu, "Zoom &In", {}, [&workspace] {
            emit workspace.zoomRequested(1.5);
        })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
        add(menu, "Zoom &Out", Qt::CTRL | Qt::Key_Minus,
            [&workspace] { emit workspace.zoomRequested(1 / 1.5); });
        add(menu, "&Fit the Board", Qt::CTRL | Qt::Key_0, [&workspace] { emit workspace.zoomRequested(0); });
    }

    void addWalk()
    {
        Session& s = m_session;
        QMenu* menu = m_bar.addMenu("&Walk");
        const auto transport = [&](const QString& text, Qt::Key key, Symbol symbol, Act act) {
            QAction* action = add(menu, text, key, std::move(act));
            action->setIcon(symbolIcon(symbol));
            return button(action, action->iconText(), action->iconText());
        };
        QAction* play = m_actions.play =
            transport("&Play", Qt::Key_Space, Symbol::Play, [&s] { s.player.toggle(); });
        QObject::connect(&s.player, &Player::changed, play, [&s, play] {
            if (const QString text = s.player.isPlaying() ? "Pause" : "Play"; text != play->iconText()) {
                play->setText('&' + text);
                play->setIcon(symbolIcon(s.player.isPlaying() ? Symbol::Pause : Symbol::Play));
                button(play, text, text);
            }
        });
        m_actions.next = transport("&Next Move", Qt::Key_Right, Symbol::Next, [&s] { s.player.step(1); });
        m_actions.previous =
            transport("P&revious Move", Qt::Key_Left, Symbol::Previous, [&s] { s.player.step(-1); });
        m_actions.first =
            transport("&First Move", Qt::Key_Home, Symbol::First, [&s] { s.player.scrubTo(0); });
        m_actions.last =
            transport("&Last Move", Qt::Key_End, Symbol::Last, [&s] { s.player.scrubTo(limits::moves); });
        menu->addSeparator();
        addExplaining(menu);
        menu->addSeparator();
        QAction* drop = m_actions.drop =
            add(menu, {}, Qt::Key_D, [&s] { s.experiments.drop(s.workspace.hasMotion()); });
        follow(drop, [&s, drop] {
            const QString piece = pieceName(s.model.scenario().piece).section(' ', 0, 0);
            drop->setText("&Drop a " + piece);
            button(drop, "Drop a " + piece.toLower(), "Watch one random walk");
        });
        m_actions.simulate = button(add(menu, "&Simulate", Qt::Key_R, [&s] { s.experiments.simulate(); }),
                                    "Simulate", "Draw many random walks over the chart");
        add(menu, "&Clear Pin and Random Walks", Qt::Key_Escape, [&s] {
            s.workspace.pin(std::nullopt);
            s.experiments.clearChance();
        });
    }

    void addHelp()
    {
        QMenu* menu = m_bar.addMenu("&Help");
        QWidget* window = m_bar.window();
        add(menu, "&Manual", Qt::Key_F1, [window] { showManual(window); });
        add(menu, "&About Knightfall", {}, [window] { showAbout(window); });
    }

private:
    static QAction* add(QMenu* menu, const QString& text, const QKeySequence& keys, Act act)
    {
        QAction* action = menu->addAction(text);
        action->setShortcut(keys);
        QObject::connect(action, &QAction::triggered, action, std::move(act));
        return action;
    }

    /// What the action's button says.
    static QAction* button(QAction* action, const QString& text, const QString& tip)
    {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setIconText(text);
        action->setToolTip(keys.isEmpty() ? tip : tip + " (" + keys + ')');
        return action;
    }

    /// Calls `show` now, and whenever what it may depend on changes.
    void follow(QAction* action, const Act& show) const
    {
        show();
        QObject::connect(&m_session.model, &WalkModel::scenarioChanged, action, show);
        QObject::connect(&m_session.model, &WalkModel::viewChanged, action, show);
        QObject::connect(&m_session.workspace, &Workspace::changed, action, show);
    }

    QAction* toggle(QMenu* menu, const QString& text, const QKeySequence& keys,
                    const std::function<bool()>& isOn, Act act) const
    {
        QAction* action = add(menu, text, keys, std::move(act));
        action->setCheckable(true);
        follow(action, [action, isOn] { action->setChecked(isOn()); });
        return action;
    }

    template <typename Value>
    using Choices = std::vector<std::pair<QString, std::type_identity_t<Value>>>;

    template <typename Value, typename Get, typename Set>
    QList<QAction*> choice(QMenu* menu, const Choices<Value>& choices, Get get, Set set) const
    {
        auto* group = new QActionGroup(menu);
        for (const auto& entry : choices) {
            const Value value = entry.second;
            group->addAction(toggle(
                menu, entry.first, {}, [get, value] { return get() == value; },
                [set, value] { set(value); }));
        }
        return group->actions();
    }

    template <typename Value>
    static void setOption(WalkModel& model, Value ViewOptions::*option, Value value)
    {
        ViewOptions view = model.view();
        view.*option = value;
        model.setView(view);
    }

    template <typename Value>
    QList<QAction*> viewChoice(QMenu* menu, Value ViewOptions::*option, const Choices<Value>& choices) const
    {
        WalkModel& model = m_session.model;
        return choice<Value>(
            menu, choices, [&model, option] { return model.view().*option; },
            [&model, option](Value value) { setOption(model, option, value); });
    }

    void addTools(QMenu* menu)
    {
        Session& s = m_session;
        m_actions.tools = choice<Tool>(
            menu,
            {{"Click Sets the &Start", Tool::Start},
             {"Click Paints &Holes", Tool::Hole},
             {"Click Paints &Goals", Tool::Goal}},
            [&s] { return s.workspace.tool(); }, [&s](Tool tool) { s.workspace.setTool(tool); });
        const std::array<QString, 3> names{"Start", "Hole", "Goal"};
        for (std::size_t index = 0; QAction * tool : std::as_const(m_actions.tools)) {
            const QString& name = names.at(index++);
            const QString tip = tool->iconText().toLower().replace(0, 1, "A c");
            tool->setShortcut(QKeySequence(name.left(1)));
            button(tool, name, tip);
        }
        add(menu, "Click the &Explained Square", {}, [&s] {
            if (const auto square = s.workspace.explainedSquare())
                s.workspace.beginStroke(*square);
        })->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
        add(menu, "C&lear Holes and Goals", {},
            [&s] { s.model.edit(withoutMarks(s.model.scenario()), "Clear Holes and Goals"); });
    }

    void addExplaining(QMenu* menu)
    {
        Workspace& workspace = m_session.workspace;
        QMenu* square = menu->addMenu("&Explain the Square");
        for (const Heading& heading : headings)
            add(square, heading.name, Qt::CTRL | heading.key,
                [&workspace, offset = heading.offset] { workspace.movePin(offset); });
        m_actions.pin =
            button(toggle(
                       menu, "P&in the Square", Qt::Key_P, [&workspace] { return workspace.isPinned(); },
                       [&workspace] { workspace.togglePin(); }),
                   "Pin", "Keep this square explained; a right click does it too");
        m_actions.flows = choice<Flow>(
            menu, {{"Where It C&omes From", Flow::Sources}, {"Where It &Goes", Flow::Destinations}},
            [&workspace] { return workspace.flow(); }, [&workspace](Flow flow) { workspace.setFlow(flow); });
        m_actions.flows[0]->setShortcut(Qt::Key_F);
        m_actions.flows[1]->setShortcut(Qt::Key_T);
        button(m_actions.flows[0], "Comes from", "Show the squares that fed this one");
        button(m_actions.flows[1], "Goes to", "Show where this square's mass goes next");
    }

    QMenuBar& m_bar;
    Session& m_session;
    Actions& m_actions;
};

} // namespace

Actions::Actions(QMenuBar& bar, Session& session, FileCommands& files, Exporter& exporter)
{
    MenuBuilder builder(bar, session, *this);
    builder.addFile(files, exporter);
    builder.addEdit();
    builder.addView();
    builder.addWalk();
    files.fillExamplesMenu(bar.addMenu("E&xamples"));
    builder.addHelp();
}

} // namespace knightfall
