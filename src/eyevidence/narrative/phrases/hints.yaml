hint_unusable: {en: Nothing was assessed. The problems above say why., zh: 未作评估，原因见上述问题。}
hint_batch: {en: "assess takes one patient. For several: eyevidence batch PATH --out DIR", zh: "assess 每次只评估一名患者。多名患者请用：eyevidence batch PATH --out DIR"}
hint_extract: {en: "To see what was read: eyevidence extract PATH", zh: "查看已读取的内容：eyevidence extract PATH"}
hint_eye: {en: "To say which eye a picture shows, add --eye OD or --eye OS.", zh: "如需指明图像的眼别，请加 --eye OD 或 --eye OS。"}
hint_missing: {en: "To supply what is missing, add a table of it to the files, or try a value with --set CONCEPT=VALUE.", zh: "如需补充缺失项，请在文件中加入一张表格，或用 --set CONCEPT=VALUE 试算。"}
hint_out: {en: "No report was written. For HTML and PDF reports, add --out DIR.", zh: "未生成报告。如需 HTML 和 PDF 报告，请加 --out DIR。"}
