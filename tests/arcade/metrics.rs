//! `/metrics`, and the alerts in the manual.

use std::fs;
use std::process::Command;

use crate::support::*;

async fn scrape(arcade: &Arcade) -> String {
    let reply = Door::of_metrics(arcade).ask("GET /metrics", "").await;
    assert!(
        reply.status == 200
            && reply
                .head
                .contains("content-type: text/plain; version=0.0.4")
    );
    reply.body
}

async fn value(arcade: &Arcade, series: &str) -> f64 {
    let report = scrape(arcade).await;
    let value = report
        .lines()
        .find_map(|line| line.strip_prefix(&format!("arcade_{series} ")));
    value
        .unwrap_or_else(|| panic!("{series} is not in {report}"))
        .parse()
        .unwrap()
}

async fn reaches(arcade: &Arcade, series: &str, wanted: f64) {
    eventually(&format!("{series} is {wanted}"), async || {
        (value(arcade, series).await == wanted).then_some(())
    })
    .await;
}

#[tokio::test]
async fn they_count_both_doors_keys_refusals_and_backups_and_name_nobody() {
    let arcade = Arcade::start(&[WEB, METRICS, "limits.sessions_per_account=1"]);
    assert_eq!(value(&arcade, "backup_age_seconds").await, f64::INFINITY);
    let zenobia = arcade.player("zenobia").await;
    let mut game = zenobia.screen("play mastermind").await;
    game.see("Attempts").await;
    game.press("1111\r", "14").await;
    let mut tab = Door::of(&arcade).open("/").await;
    tab.see("sign in").await;
    reaches(&arcade, "sessions", 2.0).await;
    reaches(&arcade, "tables", 1.0).await;
    assert!(value(&arcade, "key_to_frame_seconds_bucket{le=\"4.194304\"}").await >= 1.0);
    assert!(value(&arcade, "key_to_frame_seconds_sum").await > 0.0);

    zenobia.run("whoami").await.refused(1, "");
    arcade.admin("ban zenobia").ok();
    game.end().await;
    arcade
        .player("zenobia")
        .await
        .run("whoami")
        .await
        .refused(1, "");
    for (reason, count) in [("too_many_sessions", 1.0), ("banned", 1.0), ("full", 0.0)] {
        assert_eq!(
            value(&arcade, &format!("refusals_total{{reason=\"{reason}\"}}")).await,
            count
        );
    }
    arcade.admin("backup copy.db").ok();
    assert!(value(&arcade, "backup_age_seconds").await < 60.0);
    let report = scrape(&arcade).await;
    assert!(
        !report.contains("zenobia") && !report.contains("127.0.0.1"),
        "{report}"
    );
}

#[tokio::test]
async fn a_full_arcade_on_a_full_disk_still_says_so() {
    let arcade = Arcade::start(&[METRICS, "limits.connections=1"]);
    let mut game = arcade.player("ana").await.lines("play mastermind").await;
    game.expect("Your turn").await;
    arcade.guest().await.run("whoami").await.refused(1, "full");
    reaches(&arcade, "refusals_total{reason=\"full\"}", 1.0).await;
    reaches(&arcade, "unsaved_tables", 0.0).await;
    arcade.fill_the_disk();
    game.send("1111\n").await;
    reaches(&arcade, "saving_fails", 1.0).await;
    reaches(&arcade, "unsaved_tables", 1.0).await;
    arcade.limit_files(None);
    reaches(&arcade, "saving_fails", 0.0).await;
}

#[tokio::test]
async fn they_are_off_unless_asked_for_and_never_at_the_browser_door() {
    let arcade = Arcade::start(&[WEB]);
    assert!(!arcade.greeting.contains("metrics"));
    assert_eq!(Door::of(&arcade).ask("GET /metrics", "").await.status, 404);
    let arcade = Arcade::start(&[METRICS]);
    assert_eq!(Door::of_metrics(&arcade).ask("GET /", "").await.status, 404);
}

/// A series may be added to the snapshot, and never taken from it.
#[tokio::test]
async fn their_names_are_kept() {
    let report = scrape(&Arcade::start(&[METRICS])).await;
    let series = report
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split(' ').next().unwrap());
    insta::assert_snapshot!(Vec::from_iter(series).join("\n"));
}

#[tokio::test]
#[ignore = "needs promtool"]
async fn prometheus_accepts_them_and_each_alert_in_the_manual_fires_only_in_trouble() {
    let arcade = Arcade::start(&[METRICS]);
    fs::write(arcade.path("scraped"), scrape(&arcade).await).unwrap();
    let scraped = fs::File::open(arcade.path("scraped")).unwrap();
    finish(
        Command::new("promtool")
            .args(["check", "metrics"])
            .stdin(scraped),
    )
    .ok();

    let page = fs::read_to_string("docs/monitoring.md").unwrap();
    let rules = page
        .split("```yaml\n")
        .find(|block| block.starts_with("groups:"))
        .unwrap();
    fs::write(
        arcade.path("alerts.yml"),
        rules.split("```").next().unwrap(),
    )
    .unwrap();
    let series = |name: &str, values: &str| json!({"series": name, "values": values});
    let firing = |count: u8| json!([{"expr": "count(ALERTS{alertstate=\"firing\"}) or vector(0)", "eval_time": "2h", "exp_samples": [{"labels": "{}", "value": count}]}]);
    let case = |up, failing, age, count| {
        json!({
            "interval": "1m",
            "input_series": [series("up{job=\"arcade\"}", up), series("arcade_saving_fails", failing), series("arcade_backup_age_seconds", age)],
            "promql_expr_test": firing(count),
        })
    };
    let tests = json!({"rule_files": ["alerts.yml"], "tests": [
        case("1x120", "0x120", "80000+60x120", 0),
        case("0x120", "0x120", "0x120", 1),
        case("1x120", "1x120", "0x120", 1),
        case("1x120", "0x120", "170000+60x120", 1),
    ]});
    fs::write(arcade.path("tests.yml"), tests.to_string()).unwrap();
    finish(
        Command::new("promtool")
            .args(["test", "rules"])
            .arg(arcade.path("tests.yml")),
    )
    .ok();
}
