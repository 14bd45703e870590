sentence: {en: "{text}.", zh: "{text}。"}
scans: {en: Scans, zh: 影像}
scan_kind_oct: {en: OCT, zh: OCT}
scan_kind_raster: {en: OCT raster, zh: OCT容积扫描}
scan_kind_line: {en: OCT line, zh: OCT线扫描}
scan_kind_radial: {en: OCT radial, zh: OCT放射状扫描}
scan_kind_circle: {en: OCT circle, zh: OCT环形扫描}
scan_kind_angiography: {en: Angiogram, zh: 眼底血管造影}
scan_kind_slo: {en: SLO, zh: 激光扫描眼底像}
scan_kind_ultrasound: {en: Ultrasound, zh: 眼部超声}
scan_kind_photograph: {en: Photograph, zh: 眼底照片}
series: {en: "series {number}", zh: "序列 {number}"}
slice: {en: "slice {number}", zh: "第 {number} 层"}
frame: {en: "frame {number}", zh: "第 {number} 帧"}
slice_of: {en: "slice {number} of {count}", zh: "第 {number} 层，共 {count} 层"}
frame_of: {en: "frame {number} of {count}", zh: "第 {number} 帧，共 {count} 帧"}
frame_count: {en: "{count} images", zh: "{count} 幅"}
after_injection: {en: "at {seconds} s", zh: "注射后 {seconds} 秒"}
imported: {en: imported, zh: 导入}
automatic: {en: automatic, zh: 自动勾画}
automatic_unvalidated: {en: "The automatic outline is not validated: shown only", zh: 自动勾画未经验证，仅供查看}
aspect_stretched: {en: "Depth is stretched {times}×.", zh: "深度方向放大 {times} 倍。"}
aspect_unknown: {en: "No scale is known: pixels are drawn square.", zh: 比例尺未知：像素按正方形显示。}
slices_legend:
  en: "B-scans are cropped to the retina. Solid lines: the inner limiting membrane (ILM), Bruch's membrane (BM) and any surface that the device drew. Dotted, and not validated: the lower edge of the nerve fibres (RNFL), the top of the outer nuclear layer (ONL), the ellipsoid zone (EZ), the pigment epithelium (RPE) and the choroid's outer edge (CSI). Where the way round is known, T is temporal, N nasal, S superior and I inferior, and slices count from the most superior."
  zh: B扫描仅显示视网膜所在的条带。实线：内界膜（ILM）、Bruch膜（BM）及设备自带的分层界面。点线（未经验证）：神经纤维层下缘（RNFL）、外核层上缘（ONL）、椭圆体带（EZ）、色素上皮（RPE）、脉络膜外缘（CSI）。方向已知时，T 为颞侧，N 为鼻侧，S 为上方，I 为下方，层号自最上方起计。

thickness_map: {en: Retinal thickness, zh: 视网膜厚度图}
thickness_legend: {en: "Means from ILM to BM in the ETDRS grid's 1, 3 and 6 mm circles; the slices shown are marked at the side.", zh: ETDRS 网格（直径 1、3、6 mm）各区 ILM 至 BM 的平均厚度；侧边标出所示各层的位置。}
grid_on_fovea: {en: The grid is centred on the fovea., zh: 网格以中心凹为中心。}
grid_no_pit: {en: "No foveal pit was found, so the grid is at the middle of the scan.", zh: 未找到中心凹，网格置于扫描中心。}
grid_margin: {en: "The 95% intervals of the rings' means reach at most ±{margin} µm.", zh: "各环均值的 95% 区间不超过 ±{margin} µm。"}
grid_unoriented: {en: "The orientation is not recorded, so the map may be mirrored; slice 1 is at the top.", zh: 文件未注明扫描方向：图像可能镜像，第 1 层位于顶部。}

trends: {en: Biomarkers over time, zh: 生物标志物的随访变化}
trends_legend: {en: "Whiskers are 95% intervals. A line joins only the results of one device and one method; those of different lines cannot be compared.", zh: 误差线为 95% 区间。连线仅连接同一设备、同一方法的结果；不同连线的结果不可比较。}
days_since: {en: "Days since {time}", zh: "距 {time} 的天数"}
device_unknown: {en: Device not stated, zh: 设备未注明}
own_surfaces: {en: Own surfaces, zh: 自带分层}

scan_quality: {en: Scan quality, zh: 扫描质量}
quality_eye: {en: Eye, zh: 眼别}
quality_visit: {en: Visit, zh: 就诊日期}
quality_scan: {en: Scan, zh: 扫描}
quality_noise: {en: Signal to noise, zh: 信噪比}
quality_outcome: {en: Outcome, zh: 结果}
not_checked: {en: "Could not be checked: {checks}", zh: "无法检查：{checks}"}
not_pictured: {en: not pictured, zh: 未附图}

biomarker_interval: {en: "95%: {range}", zh: "95%：{range}"}
flag_unvalidated: {en: "not validated: shown only", zh: 未经验证，仅供查看}
unvalidated: {en: "Not validated: shown only", zh: 未经验证的结果（仅供查看）}
unvalidated_legend: {en: "These methods have not been compared with graders on real scans. No rule read their results, and no verdict rests on them. A reviewer who has checked one against its slice can accept it.", zh: 以下方法尚未在真实扫描上与阅片者比对。规则未读取这些结果，任何结论均不以其为依据。审核者对照相应图像核实后，可予以采纳。}
accepted: {en: "not validated; accepted by a reviewer", zh: 未经验证；已由审核者采纳}
accepted_banner: {en: "A reviewer accepted these results of unvalidated methods, so the rules read them: {concepts}.", zh: "审核者已采纳以下未经验证的方法所得的结果，规则已将其计入：{concepts}。"}

lay_scan: {en: "A slice through the back of your eye, from your scan.", zh: 您的眼底扫描断面图。}
lay_scan_dated: {en: "A slice through the back of your eye, from your scan ({time}).", zh: "您的眼底扫描断面图（{time}）。"}
lay_outline_intraretinal_fluid: {en: The dashed line marks what the computer took for fluid within the retina., zh: 虚线圈出的是计算机判断为视网膜内积液的部位。}
lay_outline_subretinal_fluid: {en: The dashed line marks what the computer took for fluid under the retina., zh: 虚线圈出的是计算机判断为视网膜下积液的部位。}
lay_outline_drusen_or_ped: {en: The dashed line marks what the computer took for a raised patch under the retina., zh: 虚线圈出的是计算机判断为视网膜下方隆起的部位。}
lay_outline_shrm: {en: The dashed line marks what the computer took for a deposit under the retina., zh: 虚线圈出的是计算机判断为视网膜下沉积物的部位。}
